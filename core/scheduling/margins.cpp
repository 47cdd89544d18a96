#include "core/scheduling/margins.h"

#include "core/scheduling/plan_builder.h"

#include <ranges>

namespace forerun {
namespace {

/// The least that a task takes: of time, of one node's time, and of the whole pool's.
struct LeastUse {
    double seconds = 0;
    double nodeSeconds = 0;
    double poolSeconds = 0;
};

IdVector<TaskId, LeastUse> leastUses(const Problem& problem, const std::vector<TaskId>& tasks) {
    double supply = 0;
    for (const Cluster& cluster : problem.pool().clusters) {
        supply += cluster.available ? paceOf(cluster) * cluster.nodes * cluster.cores : 0;
    }
    IdVector<TaskId, LeastUse> uses(problem.dag().taskCount());
    for (const TaskId task : tasks) {
        uses[task] = {
            leastOver(problem, task, [](const Cluster&, const Cost& cost) { return cost.seconds; }),
            leastOver(problem, task,
                      [](const Cluster& cluster, const Cost& cost) {
                          return cost.seconds * cost.cores / cluster.cores;
                      }),
            leastOver(problem, task, [&](const Cluster& cluster, const Cost& cost) {
                return cost.seconds * cost.width() * paceOf(cluster) / supply;
            })};
    }
    return uses;
}

// No two nodes have a better one.
Channel bestChannel(const Problem& problem) {
    const auto& clusters = problem.pool().clusters;
    Channel best{0, infinite};
    for (const ClusterId from : clusters.ids()) {
        for (const ClusterId to : clusters.ids()) {
            if (from != to || clusters[from].nodes > 1) {
                const Channel& channel = problem.channel(from, to);
                best = {std::max(*best.bandwidth, channel.bandwidth.value_or(infinite)),
                        std::min(*best.latency, channel.latency.value_or(0))};
            }
        }
    }
    return problem.pool().totalNodes() > 1 ? best : Channel{{}, infinite};
}

/// A parent of a task, or in the mirror image a child.
struct Neighbour {
    double margin = 0;
    LeastUse use;
    double transfer = 0;

    double end() const { return margin + use.seconds; }
    double arrival() const { return end() + transfer; }
};

// A neighbour either sends its data, or shares the task's node with all others that do not. Those
// whose data would come last are the ones worth keeping there.
double marginAfter(std::vector<Neighbour>& neighbours) {
    std::ranges::sort(neighbours, std::greater(), &Neighbour::arrival);
    double least = infinite;
    double first = infinite;
    double onNode = 0;
    LeastUse kept;
    for (const Neighbour& neighbour : neighbours) {
        least = std::min(least, std::max(onNode, neighbour.arrival()));
        first = std::min(first, neighbour.margin);
        kept.nodeSeconds += neighbour.use.nodeSeconds;
        kept.poolSeconds += neighbour.use.poolSeconds;
        onNode = std::max({onNode, neighbour.end(), first + kept.nodeSeconds});
    }
    return neighbours.empty() ? 0 : std::max(std::min(least, onNode), first + kept.poolSeconds);
}

// Whatever is asked of a queue, no job is expected to start sooner than this.
IdVector<ClusterId, double> openingsOf(const Problem& problem) {
    IdVector<ClusterId, double> openings;
    for (const Cluster& cluster : problem.pool().clusters) {
        double least = cluster.hasWaits() ? infinite : 0;
        for (const Queue::Row& row : cluster.queue.rows) {
            least = std::min(least, row.wait.mean());
        }
        openings.add(problem.graph().workflow->planning.percentile ? 0
                                                                   : problem.state().now + least);
    }
    for (const Hold& hold : problem.state().holds) {
        openings[hold.cluster] = std::min(openings[hold.cluster], hold.time.start);
    }
    return openings;
}

double firstStart(const Problem& problem, TaskId task,
                  const IdVector<ClusterId, double>& openings) {
    double first = infinite;
    for (const ClusterId cluster : problem.pool().clusters.ids()) {
        if (!problem.choicesOn(task, cluster).empty()) {
            first =
                std::min(first, std::max(problem.inputsArrive(task, cluster), openings[cluster]));
        }
    }
    return first < infinite ? first : problem.state().now;
}

} // namespace

Margins marginsOf(const Problem& problem, const Progress& progress) {
    const Dag& dag = problem.dag();
    Margins margins{dag.order(), IdVector<TaskId, double>(dag.taskCount()),
                    IdVector<TaskId, double>(dag.taskCount())};
    IdVector<TaskId, bool> hasStarted(dag.taskCount());
    for (const auto& [task, placement] : problem.state().started) {
        hasStarted[task] = true;
        margins.head[task] = placement.time.end; // As if it took no time.
        margins.longestPath = std::max(margins.longestPath, placement.time.end);
    }
    std::erase_if(margins.tasks, [&](TaskId task) -> bool { return hasStarted[task]; });

    const IdVector<TaskId, LeastUse> uses = leastUses(problem, margins.tasks);
    const Channel channel = bestChannel(problem);
    const IdVector<ClusterId, double> openings = openingsOf(problem);
    std::vector<Neighbour> neighbours;
    const auto marginOf = [&](TaskId task, Flow flow, const IdVector<TaskId, double>& known) {
        progress.check();
        neighbours.clear();
        for (const EdgeId edge : flow.into(task)) {
            if (const TaskId other = flow.source(edge); flow.isForward() || !hasStarted[other]) {
                neighbours.push_back(
                    {known[other], uses[other], channel.seconds(problem.bytesOn(edge))});
            }
        }
        return marginAfter(neighbours);
    };
    for (const TaskId task : margins.tasks) {
        margins.head[task] =
            std::max(firstStart(problem, task, openings), marginOf(task, {&dag}, margins.head));
    }
    for (const TaskId task : std::views::reverse(margins.tasks)) {
        margins.tail[task] = marginOf(task, {&dag, Direction::Backward}, margins.tail);
        margins.longestPath = std::max(
            margins.longestPath, margins.head[task] + uses[task].seconds + margins.tail[task]);
    }
    return margins;
}

} // namespace forerun
