// What failures of its nodes do to one task. docs/failures.md gives the method.
#pragma once

#include "core/math/distribution.h"
#include "core/math/random.h"
#include "core/pool/pool.h"
#include "core/workflow/workflow.h"

#include <functional>

namespace forerun {

/// Failures come at random while the task works, and it keeps its cores during a repair.
struct Hazard {
    double rate = 0;     ///< Failures in a second. With none, the rest does not count.
    double repair = 0;   ///< Mean seconds.
    double earlier = 0;  ///< The seconds of other tasks that it must do again after a failure.
    double interval = 0; ///< Seconds of work between checkpoints; zero without any.
    double saving = 0;   ///< The seconds that one checkpoint takes.

    /// That much work with its checkpoints, if nothing fails.
    double undisturbed(double work) const;
    /// With all failures and repairs. It may be infinite.
    double meanSeconds(const Distribution& time, double assumedSpread = defaultSpread) const;
    /// One random course of events for a task with `work` left. Starting again takes `anew`.
    double drawSeconds(double work, const std::function<double()>& anew, Random& random) const;

    bool operator==(const Hazard&) const = default;
};

/// Of a task on so many nodes. `earlier` is in reference seconds.
Hazard hazardOf(const Cluster& cluster, int nodes, const FailureRecovery& recovery,
                double earlier = 0);

/// A task that failures make so many times longer counts as one that never ends.
inline constexpr double hopelessStretch = 1'000;

} // namespace forerun
