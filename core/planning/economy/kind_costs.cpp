#include "core/planning/economy/kind_costs.h"

#include <algorithm>

namespace forerun {
namespace {

std::optional<double> leastPriceOn(const Problem& problem, TaskId task, ClusterId cluster) {
    std::optional<double> least;
    for (const Cost& cost : problem.costs().choices(task, cluster)) {
        const auto price = priceOf(cost, problem.pool().clusters[cluster]);
        least = least ? std::min(least, price) : price;
    }
    return least;
}

} // namespace

std::optional<double> priceOf(const Cost& cost, const Cluster& cluster) {
    constexpr double secondsPerHour = 3600;
    return cluster.price
               ? std::optional(*cluster.price * cost.width() * cost.seconds / secondsPerHour)
               : std::nullopt;
}

std::vector<KindCosts> kindCostsOf(const Problem& problem) {
    const TaskGraph& graph = problem.graph();
    std::vector<KindCosts> kinds;
    for (const KindId kind : graph.kinds.ids()) {
        kinds.push_back(
            {kind, 0,
             IdVector<ClusterId, std::optional<double>>(problem.pool().clusters.size(), 0.0)});
    }
    for (const TaskId task : graph.tasks.ids()) {
        if (!problem.costs().isKnown(task)) {
            continue;
        }
        KindCosts& kind = kinds[graph.tasks[task].kind.index()];
        ++kind.tasks;
        for (const ClusterId cluster : kind.costs.ids()) {
            const auto price =
                kind.costs[cluster] ? leastPriceOn(problem, task, cluster) : std::nullopt;
            kind.costs[cluster] =
                price ? std::optional(*kind.costs[cluster] + *price) : std::nullopt;
        }
    }
    std::erase_if(kinds, [](const KindCosts& kind) { return kind.tasks == 0; });
    for (KindCosts& kind : kinds) {
        for (const ClusterId cluster : kind.costs.ids()) {
            if (kind.costs[cluster] &&
                (!kind.cheapest || kind.costs[cluster] < kind.costs[*kind.cheapest])) {
                kind.cheapest = cluster;
            }
        }
    }
    return kinds;
}

} // namespace forerun
