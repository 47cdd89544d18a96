// What a workflow would take of the shared clusters if it had them to itself.
#pragma once

#include "core/base/cancellation.h"
#include "core/scheduling/plan.h"

namespace forerun {

/// A quick plan in which every cluster with a queue is ours from `from` on.
Plan planWithoutQueues(const Problem& problem, double from, const Progress& progress);

/// Those with a queue that the plan uses, the one with most work first.
std::vector<ClusterId> queuedClustersOf(const Problem& problem, const Plan& plan);

/// The limit to ask for where the plan needs that long. Asking for more costs only a longer wait,
/// since a hold is given back with its last task.
double withMargin(double seconds);

} // namespace forerun
