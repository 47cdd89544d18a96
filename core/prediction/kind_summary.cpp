#include "core/prediction/kind_summary.h"

namespace forerun {

IdVector<KindId, KindSummary> summariseKinds(const Workload& workload) {
    const TaskGraph& graph = *workload.graph;
    IdVector<KindId, KindSummary> kinds(graph.kinds.size());
    for (const TaskId task : graph.tasks.ids()) {
        KindSummary& kind = kinds[graph.tasks[task].kind];
        const Demand& demand = workload.demandOf(task);
        if (kind.tasks++ == 0) {
            kind.example = task;
        }
        kind.sharesModel =
            kind.sharesModel && demand.model == workload.demandOf(kind.example).model;
        kind.mostMemory = std::max(kind.mostMemory, demand.memory);
        if (const auto seconds = workload.referenceSeconds(task)) {
            kind.shortest = kind.timedTasks++ == 0 ? *seconds : std::min(kind.shortest, *seconds);
            kind.longest = std::max(kind.longest, *seconds);
            kind.coreSeconds += *seconds * demand.cores * demand.nodes;
        }
    }
    return kinds;
}

} // namespace forerun
