// Heterogeneous Earliest Finish Time (Topcuoglu, Hariri and Wu, IEEE TPDS 13(3), 2002): tasks in
// order of upward rank, each into the gap where it finishes first.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/list_scheduling.h"

namespace forerun {

Plan scheduleHeft(const Problem& problem, const Progress& progress) {
    return listSchedule(
        problem, upwardRanks(problem, MeanCosts(problem)),
        [](const PlanBuilder& builder, TaskId task) { return builder.earliestFinish(task); },
        progress);
}

} // namespace forerun
