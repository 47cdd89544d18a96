// What each record of a group says about one metric, and which parameters that can be tied to.
#pragma once

#include "core/prediction/series.h"
#include "core/records/groups.h"
#include "core/records/metric.h"

#include <set>

namespace forerun {

/// Whether an observation takes part in a fit, or why not. Only a fit can find an outlier.
enum class Use : std::uint8_t { Counted, Excluded, Failed, Disturbed, OtherMachine, Outlier };

/// "counted", "excluded", ...
std::string_view nameOf(Use use);

struct Observation {
    const Record* record = nullptr;
    Sample sample;
    Use use = Use::Counted;
};

struct Observations {
    Metric metric;
    std::vector<std::string> parameters;
    std::vector<Observation> all; ///< Of the records that know the metric and every parameter.

    /// The samples of those that count.
    Series series() const;
};

/// Times count only if they were taken on `machine`, or on no named one. A disturbed time counts
/// only where there is no other at the same values.
Observations observe(const RecordGroup& group, const Metric& metric,
                     const std::vector<std::string>& parameters, const std::string& machine,
                     const std::set<std::string>& excluded);

/// The label, if there is one, whose values split the counted observations into groups that lie far
/// apart. `expected` is what a law makes of a sample.
std::string splittingLabel(const Observations& observations,
                           const std::function<double(const Sample&)>& expected);

/// Those of `wanted`, in order, that tell something: each is known together with those before it,
/// and does not merely rise and fall with one of them. Cores and nodes must also vary.
std::vector<std::string> tellingParameters(const RecordGroup& group,
                                           const std::vector<std::string>& wanted);

} // namespace forerun
