// Max-min (Ibarra and Kim, JACM 24(2), 1977): of the ready tasks, the one whose earliest finish is
// the latest, so that short tasks fill in around the long ones.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/batch_scheduling.h"

namespace forerun {

BatchRule maxMinRule() {
    return {[](const Bid& bid) { return bid.best.time.end; }};
}

Plan scheduleMaxMin(const Problem& problem, const Progress& progress) {
    return batchSchedule(problem, maxMinRule(), progress);
}

} // namespace forerun
