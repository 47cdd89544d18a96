// Starts from the longest paths, then shifts groups of vertices wherever that shortens the edges.
#include "core/workflow/layout/layered_graph.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace forerun {
namespace {

class Ranker {
public:
    explicit Ranker(const Dag& dag) : dag_(dag), layer_(dag.taskCount()), mark_(dag.taskCount()) {
        for (const TaskId vertex : dag.order()) {
            for (const EdgeId edge : dag.incoming(vertex)) {
                layer_[vertex] = std::max(layer_[vertex], layer_[dag.arcs()[edge].from] + 1);
            }
            last_ = std::max(last_, layer_[vertex]);
        }
    }

    const IdVector<TaskId, int>& layers() const { return layer_; }

    /// Moves the vertex, and all that it pushes before it, to the right (1) or left (-1), if that
    /// shortens the edges in sum.
    bool shift(TaskId vertex, int direction) {
        if (pullOf(vertex) * direction <= 0) {
            return false;
        }
        const int distance = gather(vertex, direction);
        int pull = 0;
        for (const TaskId member : group_) {
            pull += pullOf(member);
        }
        if (distance == 0 || pull * direction <= 0) {
            return false;
        }
        for (const TaskId member : group_) {
            layer_[member] += distance * direction;
        }
        return true;
    }

private:
    int pullOf(TaskId vertex) const {
        return static_cast<int>(std::ssize(dag_.outgoing(vertex)) -
                                std::ssize(dag_.incoming(vertex)));
    }

    // Fills `group_`, and returns a distance that it is free to move.
    int gather(TaskId vertex, int direction) {
        constexpr std::size_t largestGroup = 64; // Keeps a round linear in the size of the graph.
        group_ = {vertex};
        mark_[vertex] = ++lastMark_;
        int distance = last_;
        for (std::size_t i = 0; i < group_.size() && distance > 0; ++i) {
            const TaskId member = group_[i];
            distance = std::min(distance, direction > 0 ? last_ - layer_[member] : layer_[member]);
            for (const EdgeId edge :
                 direction > 0 ? dag_.outgoing(member) : dag_.incoming(member)) {
                const Arc arc = dag_.arcs()[edge];
                const TaskId other = arc.from == member ? arc.to : arc.from;
                if (const int slack = layer_[arc.to] - layer_[arc.from] - 1; slack > 0) {
                    distance = std::min(distance, slack);
                } else if (std::exchange(mark_[other], lastMark_) != lastMark_) {
                    group_.push_back(other);
                }
                if (group_.size() > largestGroup) {
                    return 0;
                }
            }
        }
        return distance;
    }

    const Dag& dag_;
    IdVector<TaskId, int> layer_;
    int last_ = 0;
    std::vector<TaskId> group_;
    IdVector<TaskId, int> mark_;
    int lastMark_ = 0;
};

} // namespace

IdVector<TaskId, int> rankVertices(const Dag& dag, const Progress& progress) {
    constexpr int mostRounds = 32;
    Ranker ranker(dag);
    bool moved = true;
    for (int round = 0; round < mostRounds && std::exchange(moved, false); ++round) {
        progress.check();
        for (const TaskId vertex : std::views::reverse(dag.order())) {
            moved = ranker.shift(vertex, 1) || moved;
        }
        for (const TaskId vertex : dag.order()) {
            moved = ranker.shift(vertex, -1) || moved;
        }
    }
    return ranker.layers();
}

} // namespace forerun
