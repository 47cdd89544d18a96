#include "core/scheduling/algorithms/list_scheduling.h"

#include <ranges>

namespace forerun {
namespace {

struct MeanChannel {
    double latency = 0;
    double secondsPerByte = 0;
};

MeanChannel meanChannel(const Problem& problem) {
    const auto& clusters = problem.pool().clusters;
    const auto nodes = static_cast<double>(problem.pool().totalNodes());
    MeanChannel mean;
    if (nodes == 1) {
        return mean;
    }
    for (const ClusterId from : clusters.ids()) {
        for (const ClusterId to : clusters.ids()) {
            const double targets = clusters[to].nodes - (from == to ? 1 : 0);
            const double share = clusters[from].nodes * targets / (nodes * (nodes - 1));
            const Channel& channel = problem.channel(from, to);
            mean.latency += share * channel.latency.value_or(0);
            mean.secondsPerByte += channel.bandwidth ? share / *channel.bandwidth : 0;
        }
    }
    return mean;
}

} // namespace

double meanOverNodes(const Problem& problem, TaskId task,
                     const std::function<double(ClusterId)>& value) {
    double sum = 0;
    double nodes = 0;
    for (const ClusterId cluster : problem.pool().clusters.ids()) {
        if (problem.costOn(task, cluster) != nullptr) {
            sum += problem.pool().clusters[cluster].nodes * value(cluster);
            nodes += problem.pool().clusters[cluster].nodes;
        }
    }
    return sum / nodes;
}

MeanCosts::MeanCosts(const Problem& problem) : task(problem.dag().taskCount()) {
    for (const TaskId id : problem.openTasks()) {
        task[id] = meanOverNodes(problem, id, [&](ClusterId cluster) {
            const Cost& cost = *problem.costOn(id, cluster);
            return cost.seconds + (problem.state().holds.empty() ? cost.wait : 0);
        });
    }
    const MeanChannel channel = meanChannel(problem);
    for (const EdgeId id : problem.dag().arcs().ids()) {
        edge.add(channel.latency + (problem.bytesOn(id) * channel.secondsPerByte));
    }
}

Ranks upwardRanks(const Problem& problem, const MeanCosts& mean) {
    const Dag& dag = problem.dag();
    Ranks ranks(dag.taskCount());
    for (const TaskId task : std::views::reverse(problem.openTasks())) {
        for (const EdgeId edge : dag.outgoing(task)) {
            if (const TaskId child = dag.arcs()[edge].to; problem.isOpen(child)) {
                ranks[task] = std::max(ranks[task], mean.edge[edge] + ranks[child]);
            }
        }
        ranks[task] += mean.task[task];
    }
    return ranks;
}

Ranks downwardRanks(const Problem& problem, const MeanCosts& mean) {
    const Dag& dag = problem.dag();
    Ranks ranks(dag.taskCount());
    for (const TaskId task : problem.openTasks()) {
        for (const EdgeId edge : dag.incoming(task)) {
            if (const TaskId parent = dag.arcs()[edge].from; problem.isOpen(parent)) {
                ranks[task] =
                    std::max(ranks[task], ranks[parent] + mean.task[parent] + mean.edge[edge]);
            }
        }
    }
    return ranks;
}

} // namespace forerun
