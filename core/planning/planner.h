// All that lies between a workload and its plan, as the workflow's `planning` asks: the choice of
// nodes, the way through the queues, the scheduler, and the trade of time for cost.
#pragma once

#include "core/planning/economy/frontier.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

struct Posed {
    Problem problem;
    std::string query; ///< By which its pool was selected, if it was.
};

/// Throws `InputError`.
Posed pose(const Workload& workload, const Pool& pool, double assumedSpread, Warnings& warnings,
           const Progress& progress = {});

/// `fastest`, or where the workflow weighs cost, the plan that suits it best. That may have other
/// holds, and `problem` is then changed. It need not meet the aim.
Plan withCostWeighed(Problem& problem, Plan fastest, const Progress& progress = {});

/// Why the plan misses the workflow's cost limit, or as the cheapest one its deadline. Empty if it
/// does not.
std::string missedAimOf(const Problem& problem, const Plan& plan);

} // namespace forerun
