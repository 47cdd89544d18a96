// The time until a goal, by the best analysis that answers within a moment.
#pragma once

#include "core/base/cancellation.h"
#include "core/math/distribution.h"
#include "core/models/pepa/goal.h"

namespace forerun::pepa {

/// In the model's own unit of time.
struct Finish {
    std::optional<Distribution> time; ///< Absent if it may never come.
    std::optional<Range> range;
    std::string method; ///< Or why the time is unknown.
    bool isSimulated = false;
};

/// It is exact for few states, simulated for few events, and else fluid, with an unknown spread.
Finish finishOf(const System& system, const Goal& goal, const Progress& progress = {});

/// How a goal's population grows.
struct Course {
    Finish finish;
    std::vector<double> times; ///< From zero until a little after the finish. None without one.
    std::vector<double> mean;
    std::vector<double> low; ///< The central 90% of runs, or the mean where it is fluid.
    std::vector<double> high;

    /// Between the times it is a straight line, and beyond them level.
    double valueOf(const std::vector<double>& curve, double time) const;
};

Course courseOf(const System& system, const Goal& goal, const Progress& progress = {});

/// There must be some.
Distribution distributionOf(const Samples& finishes);

} // namespace forerun::pepa
