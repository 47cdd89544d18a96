// A plan in the making. Algorithms choose the order and the place; this finds the earliest gap
// that honours data, cores, memory, GPUs, queues and the start state.
#pragma once

#include "core/scheduling/pool_usage.h"
#include "core/scheduling/sketch.h"

namespace forerun {

/// Backward plans the mirror image on an idle pool: children first, with time counted from the end.
enum class Direction : std::uint8_t { Forward, Backward };

/// The edges to what must be placed before a task, and to what must be placed after it.
struct Flow {
    const Dag* dag = nullptr;
    Direction direction = Direction::Forward;

    bool isForward() const { return direction == Direction::Forward; }
    std::span<const EdgeId> into(TaskId task) const {
        return isForward() ? dag->incoming(task) : dag->outgoing(task);
    }
    std::span<const EdgeId> outOf(TaskId task) const {
        return isForward() ? dag->outgoing(task) : dag->incoming(task);
    }
    TaskId source(EdgeId edge) const {
        return isForward() ? dag->arcs()[edge].from : dag->arcs()[edge].to;
    }
    TaskId target(EdgeId edge) const {
        return isForward() ? dag->arcs()[edge].to : dag->arcs()[edge].from;
    }
};

/// Where and when a task could run. One that ends never stands for none.
struct Offer {
    NodeRef node;
    const Cost* cost = nullptr;
    Interval time{infinite, infinite};
    int firstNode = 0; ///< Of the hold that it is in.

    explicit operator bool() const { return cost != nullptr; }
};

class PlanBuilder {
public:
    explicit PlanBuilder(const Problem& problem, Direction direction = Direction::Forward);

    const Problem& problem() const { return *problem_; }
    Flow flow() const { return flow_; }
    const PoolUsage& usage() const { return usage_; }
    const Sketch& sketch() const { return sketch_; }

    /// The most cores that the task's offers hold from now on.
    void allot(TaskId task, int width) { widths_[task] = width; }

    // Offers take no account of parents that are not placed. A pin overrides any wish.

    /// The earliest in a cluster, if the task may run there and can end before `limit`.
    Offer earliestIn(TaskId task, ClusterId cluster, NodeWish wish = {},
                     double limit = infinite) const;
    Offer earliestOn(TaskId task, NodeRef node) const {
        return earliestIn(task, node.cluster, {node.index});
    }
    /// The one with the least end plus `penalty(cluster)`; a tie goes to the earlier cluster.
    template <class Penalty>
    Offer best(TaskId task, const Penalty& penalty) const {
        Offer chosen;
        double least = infinite;
        for (const ClusterId cluster : problem_->pool().clusters.ids()) {
            const Offer offer = earliestIn(task, cluster, {}, least);
            if (offer && offer.time.end + penalty(cluster) < least) {
                least = offer.time.end + penalty(cluster);
                chosen = offer;
            }
        }
        return chosen;
    }
    Offer earliestFinish(TaskId task) const {
        return best(task, [](ClusterId) { return 0.0; });
    }
    /// The earliest finish on any node but that one.
    Offer earliestElsewhere(TaskId task, NodeRef node) const;

    /// What placing that offer next would come to.
    Placement placementOf(const Offer& offer) const;
    void place(TaskId task, const Offer& offer);

    /// `rollBack` takes back all that is placed from here on. Trials do not nest.
    void beginTrial();
    void rollBack();

    Plan finish() const { return planOf(*problem_, sketch_); }

private:
    Readiness readiness(TaskId task, ClusterId cluster) const;
    Offer offerOf(ClusterId cluster, const Cost& cost, const Readiness& ready, NodeWish wish,
                  double limit) const;
    Offer earliestInShared(TaskId task, ClusterId cluster, const Readiness& ready, NodeWish wish,
                           double limit) const;

    const Problem* problem_;
    Flow flow_;
    PoolUsage usage_;
    Sketch sketch_;
    IdVector<TaskId, int> widths_;
    std::optional<double> endBeforeTrial_;
    std::vector<TaskId> onTrial_;
};

} // namespace forerun
