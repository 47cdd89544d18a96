#include "core/scheduling/pool_usage.h"

#include <ranges>

namespace forerun {
namespace {

Resources capacityOf(const Cluster& cluster) {
    return {cluster.cores, cluster.memory.value_or(infinite), cluster.gpus};
}

std::vector<TaskId> oneOfEachRow(const Problem& problem) {
    IdVector<DemandId, bool> isSeen(problem.costs().rowCount());
    std::vector<TaskId> examples;
    for (const TaskId task : problem.openTasks()) {
        if (const DemandId row = problem.costs().rowOf(task); !isSeen[row]) {
            isSeen[row] = true;
            examples.push_back(task);
        }
    }
    return examples;
}

// Needs of about the same size share a grade, which is the least of them.
NodeUsage::Demands demandsOn(const Problem& problem, const std::vector<TaskId>& examples,
                             ClusterId id) {
    const Resources capacity = capacityOf(problem.pool().clusters[id]);
    const double negligibleMemory = capacity.memory / capacity.cores;
    std::map<std::tuple<int, int, int>, Resources> grades;
    Resources least = capacity;
    NodeUsage::Demands demands{.shortest = infinite};
    for (const TaskId task : examples) {
        for (const Cost& cost : problem.costs().choices(task, id)) {
            const Resources need{cost.cores, cost.memory > negligibleMemory ? cost.memory : 0,
                                 cost.gpus};
            const std::tuple size(std::min(cost.gpus, 2), std::ilogb(cost.cores),
                                  std::ilogb(1 + need.memory));
            Resources& grade = grades.try_emplace(size, need).first->second;
            grade = leastOf(grade, need);
            least = leastOf(least, need);
            demands.shortest = std::min(demands.shortest, cost.seconds);
        }
    }
    if (grades.empty()) {
        return {};
    }
    // What has started may be smaller than any of these, and leave room beside it.
    const bool mayShareWithStarted = capacity.cores > 1 && !problem.state().started.empty();
    demands.takeTurns = !(least + least).isWithin(capacity) && !mayShareWithStarted;
    demands.grades = {least};
    for (const auto& [size, need] : grades) {
        if (!demands.takeTurns && !need.isWithin(least)) {
            demands.grades.push_back(need);
        }
    }
    return demands;
}

} // namespace

PoolUsage::PoolUsage(const Problem& problem) {
    const std::vector<TaskId> examples = oneOfEachRow(problem);
    for (const ClusterId id : problem.pool().clusters.ids()) {
        const Cluster& cluster = problem.pool().clusters[id];
        const NodeUsage::Demands demands = demandsOn(problem, examples, id);
        nodes_.add({cluster.nodes, demands.takeTurns, {NodeUsage(capacityOf(cluster), demands)}});
    }
}

void PoolUsage::occupy(const Problem& problem) {
    for (const auto& [task, placement] : problem.state().started) {
        const Place& place = placement.place;
        const Cost* known = problem.costs().of(task, place);
        const Cost cost = known != nullptr ? *known : Cost{Distribution(0), 0, 0, place.cores};
        for (const int node : place.nodes) {
            reserve({place.cluster, node}, placement.time, cost);
        }
    }
    for (const auto& [node, until] : problem.state().busyNodes) {
        double& freeFrom = touch(node).freeFrom;
        freeFrom = std::max(freeFrom, until);
    }
    // An allocation may have only a part of its node, and then the rest is not ours.
    for (const Hold& hold : problem.state().holds) {
        const int rest = problem.pool().clusters[hold.cluster].cores - hold.cores;
        if (hold.kind == Hold::Kind::Allocation && rest > 0 && hold.time.length() > 0 &&
            !nodes_[hold.cluster].takeTurns) {
            reserve({hold.cluster, hold.firstNode}, hold.time,
                    {.time = Distribution(0), .cores = rest});
        }
    }
}

PoolUsage::Node& PoolUsage::touch(NodeRef node) {
    Nodes& nodes = nodes_[node.cluster];
    if (std::cmp_greater_equal(node.index, nodes.touched.size())) {
        nodes.touched.resize(node.index + 1, nodes.untouched);
    }
    return nodes.touched[node.index];
}

void PoolUsage::reserve(NodeRef node, Interval time, const Cost& cost) {
    NodeUsage::Receipt* receipt =
        isTrial_ ? &receipts_.emplace_back(node, NodeUsage::Receipt()).second : nullptr;
    touch(node).usage.reserve(time, {cost.cores, cost.memory, cost.gpus}, receipt);
}

void PoolUsage::rollBack() {
    for (const auto& [node, receipt] : std::views::reverse(receipts_)) {
        touch(node).usage.undo(receipt);
    }
    receipts_.clear();
    isTrial_ = false;
}

Opening PoolUsage::earliest(ClusterId cluster, const Cost& cost, const Readiness& ready,
                            NodeWish wish) const {
    return cost.nodes == 1 ? onOneNode(nodes_[cluster], cost, ready, wish)
                           : onSeveralNodes(nodes_[cluster], cost, ready.anywhere(), wish);
}

Opening PoolUsage::onOneNode(const Nodes& nodes, const Cost& cost, const Readiness& ready,
                             NodeWish wish) {
    const auto openingOn = [&](int node) {
        return Opening{node, nodes[node].startFor(cost, ready.on(node))};
    };
    if (wish.required != noNode) {
        return wish.allows(wish.required) ? openingOn(wish.required) : Opening();
    }
    const int holder = wish.allows(ready.holder()) ? ready.holder() : noNode;
    Opening best = holder == noNode ? Opening() : openingOn(holder);
    const int count = nodes.worthAsking(wish.barred == noNode ? 1 : 2, wish);
    for (int node = wish.first; node < count; ++node) {
        const bool winsTies = node < best.node;
        if (best.start < ready.anywhere() || (best.start == ready.anywhere() && !winsTies)) {
            break;
        }
        if (node != holder && node != wish.barred) {
            const Opening here = openingOn(node);
            best = here.start < best.start || (here.start == best.start && winsTies) ? here : best;
        }
    }
    return best;
}

// No start before the k-th earliest node's can work. Move there and ask again, until k agree.
Opening PoolUsage::onSeveralNodes(const Nodes& nodes, const Cost& cost, double earliest,
                                  NodeWish wish) {
    const int required = wish.required;
    if (required != noNode && (required < wish.first || required >= wish.end)) {
        return {};
    }
    const int others = cost.nodes - (required == noNode ? 0 : 1);
    std::vector<std::pair<double, int>> offers;
    for (double start = earliest;;) {
        offers.clear();
        for (int node = wish.first; node < nodes.worthAsking(cost.nodes, wish); ++node) {
            if (node != required) {
                offers.emplace_back(nodes[node].startFor(cost, start), node);
            }
        }
        const auto last = offers.begin() + others - 1;
        std::ranges::nth_element(offers, last);
        const double latest =
            std::max(last->first, required == noNode ? 0 : nodes[required].startFor(cost, start));
        if (latest == start) {
            return {required == noNode ? std::ranges::min(offers).second : required, start};
        }
        start = latest;
    }
}

std::vector<int> PoolUsage::nodesOf(ClusterId cluster, const Cost& cost, Opening opening,
                                    int first) const {
    std::vector<int> found{opening.node};
    for (int node = first; std::cmp_less(found.size(), cost.nodes); ++node) {
        if (node != opening.node &&
            nodes_[cluster][node].startFor(cost, opening.start) == opening.start) {
            found.push_back(node);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace forerun
