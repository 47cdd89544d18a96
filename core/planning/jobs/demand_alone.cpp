#include "core/planning/jobs/demand_alone.h"

#include "core/planning/usage.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/free_windows.h"
#include "core/scheduling/resources.h"

#include <algorithm>
#include <cmath>

namespace forerun {

Plan planWithoutQueues(const Problem& problem, double from, const Progress& progress) {
    IdVector<HoldId, Hold> holds;
    for (const ClusterId id : problem.pool().clusters.ids()) {
        if (const Cluster& cluster = problem.pool().clusters[id];
            cluster.hasWaits() && cluster.available) {
            holds.add({Hold::Kind::Reservation,
                       id,
                       0,
                       cluster.nodes,
                       cluster.cores,
                       0,
                       {from, infinite}});
        }
    }
    return scheduleHeft(problem.withHolds(std::move(holds)), progress.silent());
}

std::vector<ClusterId> queuedClustersOf(const Problem& problem, const Plan& plan) {
    const Usage usage = usageOf(problem, plan);
    std::vector<ClusterId> clusters;
    for (const ClusterId id : usage.clusters.ids()) {
        if (usage.clusters[id].tasks > 0 && problem.pool().clusters[id].hasWaits()) {
            clusters.push_back(id);
        }
    }
    std::ranges::stable_sort(clusters, std::greater(),
                             [&](ClusterId id) { return usage.clusters[id].coreSeconds; });
    return clusters;
}

double withMargin(double seconds) {
    constexpr double minute = 60;
    constexpr double margin = 1.5;
    return minute * std::ceil(((margin * seconds) + jobSlack) / minute);
}

} // namespace forerun
