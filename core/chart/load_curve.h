// An amount that changes in steps, such as the busy cores, read at any zoom in logarithmic time.
#pragma once

#include "core/timeline/timeline.h"

namespace forerun {

class LoadCurve {
public:
    struct Use {
        Interval time;
        int amount = 1;
        KindId kind;
    };

    struct Sample {
        double area = 0; ///< Under the curve, from its beginning.
        double level = 0;
        KindId kind; ///< The one with the largest part of the level.
    };

    LoadCurve() = default;
    explicit LoadCurve(const std::vector<Use>& uses);

    Sample at(double time) const;
    double peak() const { return peak_; }

private:
    std::vector<double> times_;
    std::vector<Sample> samples_;
    double peak_ = 0;
};

} // namespace forerun
