// Min-min (Ibarra and Kim, JACM 24(2), 1977): of the ready tasks, the one that can finish first.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/batch_scheduling.h"

namespace forerun {

BatchRule minMinRule() {
    return {[](const Bid& bid) { return -bid.best.time.end; }};
}

Plan scheduleMinMin(const Problem& problem, const Progress& progress) {
    return batchSchedule(problem, minMinRule(), progress);
}

} // namespace forerun
