// Predict Earliest Finish Time (Arabnejad and Barbosa, IEEE TPDS 25(3), 2014): each task goes where
// its own end, plus an optimistic time for all that follows it, is least.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/list_scheduling.h"

#include <limits>
#include <ranges>

namespace forerun {
namespace {

using PerCluster = IdVector<ClusterId, double>;

// The paper's optimistic cost table. Nodes of a cluster are alike, so it needs only a column for
// each cluster: a child either stays on its parent's node, or pays to move to its best one.
IdVector<TaskId, PerCluster> optimisticCosts(const Problem& problem, const MeanCosts& mean) {
    constexpr double never = std::numeric_limits<double>::infinity();
    const Dag& dag = problem.dag();
    const std::size_t clusters = problem.pool().clusters.size();
    IdVector<TaskId, PerCluster> table(dag.taskCount(), PerCluster(clusters));
    PerCluster toEnd(clusters);
    for (const TaskId child : std::views::reverse(problem.openTasks())) {
        for (const ClusterId cluster : toEnd.ids()) {
            const Cost* cost = problem.costOn(child, cluster);
            toEnd[cluster] = cost != nullptr ? cost->seconds + table[child][cluster] : never;
        }
        const double shortest = std::ranges::min(toEnd);
        for (const EdgeId edge : dag.incoming(child)) {
            PerCluster& parent = table[dag.arcs()[edge].from];
            for (const ClusterId cluster : toEnd.ids()) {
                parent[cluster] =
                    std::max(parent[cluster], std::min(toEnd[cluster], shortest + mean.edge[edge]));
            }
        }
    }
    return table;
}

} // namespace

Plan schedulePeft(const Problem& problem, const Progress& progress) {
    const auto table = optimisticCosts(problem, MeanCosts(problem));
    Ranks priorities(problem.dag().taskCount());
    for (const TaskId task : problem.openTasks()) {
        priorities[task] =
            meanOverNodes(problem, task, [&](ClusterId cluster) { return table[task][cluster]; });
    }
    const auto choose = [&](const PlanBuilder& builder, TaskId task) {
        return builder.best(task, [&](ClusterId cluster) { return table[task][cluster]; });
    };
    return listSchedule(problem, priorities, choose, progress);
}

} // namespace forerun
