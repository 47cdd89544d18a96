// A plan as queues of tasks, one for each lane of a node. Moving one task is cheap here, and so is
// judging a move before it is made.
#pragma once

#include "core/scheduling/pool_usage.h"
#include "core/scheduling/sketch.h"

namespace forerun {

/// A task holds one lane whole. A node has as many lanes as its largest task fits into it, so any
/// order of the queues that has no cycle is a valid plan.
class QueuedPlan {
public:
    using Index = std::uint32_t; ///< Of an open task, or of a lane.
    static constexpr Index none = std::numeric_limits<Index>::max();

    struct Lane {
        NodeRef node;
        double freeFrom = 0;
        std::vector<Index> queue;
    };
    struct Item {
        double seconds = 0;
        double start = 0;
        double rest = 0;      ///< From its start to the end of the plan.
        double dataReady = 0; ///< The start that its parents alone would allow.
        double dataRest = 0;  ///< What its children alone add after its end.
        Index lane = 0;
        Index position = 0;
        Index before = none; ///< In its lane, as is `after`.
        Index after = none;

        double end() const { return start + seconds; }
    };
    struct Tie {
        Index other = 0;
        Index twin = 0; ///< The same edge, as the other task has it.
        double delay = 0;
        double bytes = 0;
    };
    /// How a task would fare on a node, whatever else is there. It takes for ever if it may not.
    struct Prospect {
        double seconds = infinite;
        double dataReady = 0;
        double dataRest = 0;
    };

    /// Nothing if a task spans nodes, if jobs wait in a queue, or if the plan packs a node tighter
    /// than lanes can.
    static std::optional<QueuedPlan> of(const Problem& problem, const Sketch& sketch);

    double end() const { return end_; }
    const std::vector<Item>& items() const { return items_; }
    const std::vector<Lane>& lanes() const { return lanes_; }
    std::span<const Tie> parentsOf(Index task) const { return parents_.of(task); }
    std::span<const Tie> childrenOf(Index task) const { return children_.of(task); }
    std::size_t tieCount() const { return parents_.ties.size(); }
    Prospect prospect(Index task, NodeRef node) const;

    /// `position` counts in the queue without the task. Times are stale until `retime`.
    void move(Index task, Index lane, Index position);
    /// False if the queues and the edges form a cycle.
    bool retime();

    /// The plan with the tasks on their nodes, and in their order, as `items` has them.
    Sketch sketch(const std::vector<Item>& items, const Progress& progress) const;

private:
    struct Ties {
        std::vector<Tie> ties;
        std::vector<Index> first{0};

        std::span<const Tie> of(Index task) const {
            return {ties.data() + first[task], ties.data() + first[task + 1]};
        }
    };

    QueuedPlan(const Problem& problem, const Sketch& sketch);
    void tieTasks();
    bool layLanes(const Sketch& sketch);
    bool fillLanes(const Sketch& sketch);
    double release(Index task, NodeRef node) const;
    double delay(const Tie& tie, NodeRef node) const;
    void settle(Index task);
    void renumber(Index lane, std::size_t from);
    void findRests();

    const Problem* problem_;
    Sketch started_;
    std::vector<int> widths_;
    std::vector<double> releases_; ///< On each task's own node.
    std::vector<Item> items_;
    std::vector<Lane> lanes_;
    Ties parents_;
    Ties children_;
    std::vector<Index> order_;
    std::vector<Index> waits_;
    double end_ = 0;
};

} // namespace forerun
