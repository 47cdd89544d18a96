// A plan in the making. Algorithms choose the order and the place; this finds the earliest gap
// that honours data, cores, memory and the start state.
#pragma once

#include "core/scheduling/node_usage.h"
#include "core/scheduling/plan.h"

namespace forerun {

class PlanBuilder {
public:
    explicit PlanBuilder(const Problem& problem);

    // A task can be asked about once its parents are placed.

    /// The earliest placement in a cluster, if the task may run there.
    std::optional<Placement> earliestIn(TaskId task, ClusterId cluster) const;
    /// The same, on a given node and as many others as the task spans. A pin overrides the node.
    std::optional<Placement> earliestOn(TaskId task, NodeRef node) const;

    /// The placement with the least end plus `penalty(cluster)`; a tie goes to the earlier cluster.
    template <class Penalty>
    Placement best(TaskId task, const Penalty& penalty) const {
        std::optional<Placement> chosen;
        double least = 0;
        for (const ClusterId cluster : problem_.pool().clusters.ids()) {
            auto offer = earliestIn(task, cluster);
            if (offer && (!chosen || offer->time.end + penalty(cluster) < least)) {
                least = offer->time.end + penalty(cluster);
                chosen = std::move(offer);
            }
        }
        return std::move(chosen).value();
    }
    Placement earliestFinish(TaskId task) const {
        return best(task, [](ClusterId) { return 0.0; });
    }

    void place(TaskId task, Placement placement);
    Plan finish() && { return std::move(plan_); }

private:
    struct Node {
        NodeUsage usage;
        double freeFrom = 0;
    };
    /// Only the nodes touched so far are kept. The rest are alike, so one stands for them all.
    struct Nodes {
        std::vector<Node> touched;
        Node untouched;

        const Node& operator[](int index) const {
            return std::cmp_less(index, touched.size()) ? touched[index] : untouched;
        }
    };
    class Arrivals;

    std::optional<Placement> search(TaskId task, ClusterId cluster, std::optional<int> node) const;
    double startOn(NodeRef node, double earliest, const Cost& cost) const;
    Placement onOneNode(ClusterId cluster, const Cost& cost, const Arrivals& arrivals,
                        std::optional<int> required) const;
    Placement onSeveralNodes(ClusterId cluster, const Cost& cost, double earliest,
                             std::optional<int> required) const;
    int candidateCount(ClusterId cluster, int wanted) const;
    Node& touch(NodeRef node);

    const Problem& problem_;
    IdVector<ClusterId, Nodes> nodes_;
    Plan plan_;
};

} // namespace forerun
