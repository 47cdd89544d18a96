// Many random courses of a system, on all cores, and what they have in common.
#pragma once

#include "core/base/cancellation.h"
#include "core/math/distribution.h"
#include "core/models/pepa/goal.h"

namespace forerun::pepa {

struct Experiment {
    std::vector<double> times; ///< Ascending.
    std::optional<Goal> goal;
    std::size_t runs = 1'000;
    std::uint64_t seed = 1;
    unsigned threads = 0;    ///< None means all cores. The result is the same for any number.
    double mostEvents = 2e8; ///< In one run.
};

/// Of one population at one time.
struct Estimate {
    double mean = 0;
    std::optional<double> standardError; ///< One run tells none.
    Range range;                         ///< Of single runs.

    /// Half the width of the mean's 95% confidence interval.
    std::optional<double> margin() const {
        return standardError ? std::optional(1.96 * *standardError) : std::nullopt;
    }
};

struct Simulated {
    std::vector<std::vector<Estimate>> populations; ///< At each time.
    Samples finishes;                               ///< Of the runs that reached the goal.
    double events = 0;                              ///< In all runs.
};

/// Throws `InputError`, and `TooLarge` for a run with too many events.
Simulated simulate(const System& system, const Experiment& experiment,
                   const Progress& progress = {});

/// How many of the experiment's runs fit into that many events, as its first one tells. None if
/// fewer than `fewest` do.
std::size_t affordableRuns(const System& system, Experiment experiment, double events,
                           std::size_t fewest, const Progress& progress = {});

} // namespace forerun::pepa
