// Sufferage (Maheswaran and others, JPDC 59(2), 1999): of the ready tasks, the one that would lose
// the most if another took its best node.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/batch_scheduling.h"

namespace forerun {

BatchRule sufferageRule() {
    return {[](const Bid& bid) { return bid.runnerUp.time.end - bid.best.time.end; }, true};
}

Plan scheduleSufferage(const Problem& problem, const Progress& progress) {
    return batchSchedule(problem, sufferageRule(), progress);
}

} // namespace forerun
