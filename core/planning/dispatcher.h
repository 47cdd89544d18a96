// Decides when each task of a plan may start. The runner and the simulator both go by it.
//
// A task that has its data starts on its planned nodes as soon as they have room, provided that it
// is its turn: the tasks from which the plan hands it cores and memory are over, or all that was
// planned to start before it on those nodes has begun. Neither can delay a task that is on time.
// So a run is never later than its plan if no task is, and it never waits for a planned time.
//
// A batch system keeps no turns, so a task that has left its queue needs only room.
//
// A dynamic task that finds no room on its own node takes another of its cluster that has room and
// has begun all that was planned to start before it.
#pragma once

#include "core/planning/itinerary.h"

namespace forerun {

class Dispatcher {
public:
    /// `itinerary` must outlive it.
    explicit Dispatcher(const Itinerary& itinerary);

    /// Back to the start, keeping what it has allocated.
    void reset();

    /// It has all of its data. A task that has stopped may be ready again, for another attempt.
    void ready(TaskId task);
    /// Starts a task that may start, if there is one.
    std::optional<TaskId> startNext();
    /// For a task that is under way, whether or not it had room and turn.
    void start(TaskId task);
    /// Its first node, which only for a dynamic task may not be the planned one.
    NodeRef nodeOf(TaskId task) const { return nodes_[nodesOf(ranks_[task]).front()].id; }
    /// It gives back its cores, memory and GPUs.
    void stop(TaskId task);
    /// It will not run any more, so that no task need wait for it. Once for each task.
    void pass(TaskId task);

private:
    /// Tasks go by their position in the itinerary's order.
    using Rank = std::uint32_t;

    struct Slice {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };
    struct Entrant {
        Resources need;
        Slice nodes; ///< In `nodesOf_`.
        Slice heirs; ///< In `heirsOf_`.
        std::uint32_t turns = 0;
        std::uint32_t turnsLeft = 0;
        bool isReady = false;
        bool hasBegun = false;
        bool isDynamic = false;
    };
    struct Node {
        NodeRef id;
        std::vector<Rank> planned;
        Resources free;
        std::size_t begun = 0;    ///< So many of `planned` have, at least.
        std::vector<Rank> inTurn; ///< A heap, which may hold tasks that have since started.
        bool isStirred = false;
    };

    /// The dynamic tasks of one cluster.
    struct Roamers {
        std::vector<std::uint32_t> nodes;
        std::vector<Rank> ready; ///< A heap, which may hold tasks that have since started.
    };

    void findHeirs();
    std::span<const std::uint32_t> nodesOf(Rank rank) const;
    void offer(Rank rank);
    void stirNodesOf(Rank rank);
    std::optional<Rank> firstNotBegun(Node& node);
    bool fits(Rank rank) const;
    std::optional<Rank> startableOn(Node& node);
    std::optional<Rank> moveRoamer(Roamers& roamers);

    const Itinerary& itinerary_;
    IdVector<TaskId, Rank> ranks_;
    std::vector<Entrant> entrants_;
    std::vector<std::uint32_t> nodesOf_;
    std::vector<std::uint32_t> plannedNodesOf_;
    std::map<ClusterId, Roamers> roamers_;
    std::vector<Rank> heirsOf_;
    std::vector<Node> nodes_;            ///< Only those in use.
    std::vector<std::uint32_t> stirred_; ///< Those on which something may now start.
};

} // namespace forerun
