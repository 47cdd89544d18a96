// What is taken of every node of a pool: the timeline that all algorithms search.
#pragma once

#include "core/scheduling/node_usage.h"
#include "core/scheduling/problem.h"

namespace forerun {

inline constexpr int noNode = -1;

/// When a task's data can be on the nodes of one cluster. Only the node that holds the latest
/// data can be ready before the others, so two times cover every node.
class Readiness {
public:
    explicit Readiness(double time) : anywhere_(time), onHolder_(time) {}

    /// Data that is on `holder` from `made` on, and on any other node from `arrival` on.
    void add(int holder, double made, double arrival) {
        if (arrival > anywhere_ && holder != holder_) {
            onHolder_ = anywhere_;
            holder_ = holder;
        }
        onHolder_ = std::max(onHolder_, holder == holder_ ? made : arrival);
        anywhere_ = std::max(anywhere_, arrival);
    }

    /// All of it so much later.
    Readiness delayedBy(double seconds) const {
        Readiness later = *this;
        later.anywhere_ += seconds;
        later.onHolder_ += seconds;
        return later;
    }

    Readiness notBefore(double time) const {
        Readiness later = *this;
        later.add(noNode, time, time);
        return later;
    }

    double anywhere() const { return anywhere_; }
    double on(int node) const { return node == holder_ ? onHolder_ : anywhere_; }
    double soonest() const { return holder_ == noNode ? anywhere_ : onHolder_; }
    int holder() const { return holder_; }

private:
    double anywhere_;
    double onHolder_;
    int holder_ = noNode;
};

struct NodeWish {
    int required = noNode;
    int barred = noNode; ///< Heeded only for a task of one node.
    int first = 0;       ///< Only the nodes from this one up to, but not including, `end`.
    int end = mostNodes;

    bool allows(int node) const { return node >= first && node < end && node != barred; }
};

/// When a task can start, and on which node, or on which among others.
struct Opening {
    int node = noNode;
    double start = infinite;
};

class PoolUsage {
public:
    /// An idle pool, made ready for the problem's tasks.
    explicit PoolUsage(const Problem& problem);

    /// Takes what the start state says is in use.
    void occupy(const Problem& problem);

    /// The earliest, and of those the lowest node. It is never if the wish rules all out.
    Opening earliest(ClusterId cluster, const Cost& cost, const Readiness& ready,
                     NodeWish wish) const;
    /// All the nodes of an opening, in order. `first` is the wish's.
    std::vector<int> nodesOf(ClusterId cluster, const Cost& cost, Opening opening,
                             int first = 0) const;
    /// The nodes from this one on are idle and alike.
    int nodesInUse(ClusterId cluster) const {
        return static_cast<int>(nodes_[cluster].touched.size());
    }

    void reserve(NodeRef node, Interval time, const Cost& cost);

    /// `rollBack` undoes all that is reserved from here on. Trials do not nest.
    void beginTrial() { isTrial_ = true; }
    void rollBack();

private:
    struct Node {
        NodeUsage usage;
        double freeFrom = 0;

        double startFor(const Cost& cost, double earliest) const {
            return usage.earliestStart(std::max(earliest, freeFrom), cost.seconds,
                                       {cost.cores, cost.memory, cost.gpus});
        }
    };
    /// Only the nodes touched so far are kept. The rest are alike, so one stands for them all.
    struct Nodes {
        int count = 0;
        bool takeTurns = false;
        Node untouched;
        std::vector<Node> touched;

        const Node& operator[](int index) const {
            return std::cmp_less(index, touched.size()) ? touched[index] : untouched;
        }
        /// The end of the nodes to ask, for so many that are alike.
        int worthAsking(int wanted, const NodeWish& wish) const {
            return std::min(
                {count, wish.end, std::max(static_cast<int>(touched.size()), wish.first) + wanted});
        }
    };

    static Opening onOneNode(const Nodes& nodes, const Cost& cost, const Readiness& ready,
                             NodeWish wish);
    static Opening onSeveralNodes(const Nodes& nodes, const Cost& cost, double earliest,
                                  NodeWish wish);
    Node& touch(NodeRef node);

    IdVector<ClusterId, Nodes> nodes_;
    bool isTrial_ = false;
    std::vector<std::pair<NodeRef, NodeUsage::Receipt>> receipts_;
};

} // namespace forerun
