// Gathers Extra-P's measurements as records, and holds every layout to the same rules.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

#include <map>
#include <set>

namespace forerun::extrap {

/// A value for each parameter, in their order.
using Coordinate = std::vector<double>;

/// What is measured. An empty region or metric stands for the default.
struct Series {
    std::string region;
    std::string metric;

    auto operator<=>(const Series&) const = default;
};

/// Every method throws `InputError`.
class Experiment {
public:
    explicit Experiment(const Source& source);

    const std::vector<std::string>& parameters() const { return set_.parameters; }
    void addParameter(const std::string& name, int line);
    /// Declares a point, at which every series must then have a value.
    void addPoint(const Coordinate& point, int line);
    void addValue(Series series, const Coordinate& point, double value, int line);
    double number(std::string_view text, int line) const;

    Contents finish(std::string format);

private:
    struct Coverage {
        int line = 0; ///< Of its last value.
        std::set<Coordinate> points;
    };

    void requireEveryPoint(const Series& series, const Coverage& coverage) const;

    const Source& source_;
    std::string digest_;
    RecordSet set_;
    std::set<Coordinate> points_;
    std::map<Series, Coverage> coverage_;
};

} // namespace forerun::extrap
