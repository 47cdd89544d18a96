// Critical Path On a Processor (Topcuoglu, Hariri and Wu, IEEE TPDS 13(3), 2002): the longest path
// goes on the one node that runs it fastest, and every other task where it finishes first.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/list_scheduling.h"

namespace forerun {
namespace {

// Starts at the task of highest upward rank, and follows the child that gave it that rank.
std::vector<TaskId> longestPath(const Problem& problem, const MeanCosts& mean,
                                const Ranks& upward) {
    const Dag& dag = problem.dag();
    std::vector<TaskId> path;
    std::optional<TaskId> next;
    if (!problem.openTasks().empty()) {
        next = std::ranges::max(problem.openTasks(), {},
                                [&](TaskId task) { return roundedRank(upward[task]); });
    }
    while (next) {
        path.push_back(*next);
        next.reset();
        double longest = -1;
        for (const EdgeId edge : dag.outgoing(path.back())) {
            const TaskId child = dag.arcs()[edge].to;
            const double length = roundedRank(mean.edge[edge] + upward[child]);
            if (problem.isOpen(child) && length > longest) {
                longest = length;
                next = child;
            }
        }
    }
    return path;
}

// The cluster that can take the most of the path, and among those the fastest.
ClusterId clusterFor(const Problem& problem, const std::vector<TaskId>& path) {
    IdVector<ClusterId, std::pair<int, double>> misfitsAndTime(problem.pool().clusters.size());
    for (const ClusterId cluster : misfitsAndTime.ids()) {
        for (const TaskId task : path) {
            if (const Cost* cost = problem.costOn(task, cluster)) {
                misfitsAndTime[cluster].second += cost->seconds;
            } else {
                ++misfitsAndTime[cluster].first;
            }
        }
    }
    return ClusterId(std::ranges::min_element(misfitsAndTime) - misfitsAndTime.begin());
}

} // namespace

Plan scheduleCpop(const Problem& problem, const Progress& progress) {
    const MeanCosts mean(problem);
    const Ranks upward = upwardRanks(problem, mean);
    Ranks priorities = downwardRanks(problem, mean);
    for (const TaskId task : problem.openTasks()) {
        priorities[task] += upward[task];
    }

    const std::vector<TaskId> path = longestPath(problem, mean, upward);
    IdVector<TaskId, bool> onPath(problem.dag().taskCount());
    for (const TaskId task : path) {
        onPath[task] = true;
    }
    const ClusterId cluster = clusterFor(problem, path);

    // Nodes of a cluster differ only in when they are free, so the path's first task picks one.
    std::optional<NodeRef> pathNode;
    const auto choose = [&](const PlanBuilder& builder, TaskId task) {
        if (!onPath[task]) {
            return builder.earliestFinish(task);
        }
        const Offer offer =
            pathNode ? builder.earliestOn(task, *pathNode) : builder.earliestIn(task, cluster);
        if (!offer) {
            return builder.earliestFinish(task);
        }
        pathNode = pathNode.value_or(offer.node);
        return offer;
    };
    return listSchedule(problem, priorities, choose, progress);
}

} // namespace forerun
