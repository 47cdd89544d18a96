// Dynamic Level Scheduling (Sih and Lee, IEEE TPDS 4(2), 1993): the task and node with the highest
// level, which is the work still to come, less the start, plus what the node saves on the task.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/batch_scheduling.h"

namespace forerun {

Plan scheduleDls(const Problem& problem, const Progress& progress) {
    MeanCosts mean(problem);
    std::ranges::fill(mean.edge, 0);
    const Ranks levels = upwardRanks(problem, mean);
    const auto level = [&](const Bid& bid) {
        return levels[bid.task] + mean.task[bid.task] - bid.best.time.end;
    };
    return batchSchedule(problem, {level}, progress);
}

} // namespace forerun
