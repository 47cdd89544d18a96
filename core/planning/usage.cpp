#include "core/planning/usage.h"

namespace forerun {

Usage usageOf(const Pool& pool, const Plan& plan) {
    Usage usage{IdVector<ClusterId, Usage::OfCluster>(pool.clusters.size())};
    for (const auto& placement : plan.placements) {
        if (placement) {
            Usage::OfCluster& used = usage.clusters[placement->place.cluster];
            ++used.tasks;
            used.coreSeconds += placement->time.length() * placement->place.totalCores();
        }
    }
    constexpr double secondsPerHour = 3600;
    const double end = plan.end();
    double price = 0;
    bool priceKnown = plan.makespan().has_value();
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        Usage::OfCluster& used = usage.clusters[id];
        used.share =
            end > 0 ? used.coreSeconds / (end * static_cast<double>(cluster.totalCores())) : 0;
        usage.coreSeconds += used.coreSeconds;
        price += cluster.price.value_or(0) * used.coreSeconds / secondsPerHour;
        priceKnown = priceKnown && (cluster.price || used.tasks == 0);
    }
    usage.price = priceKnown ? std::optional(price) : std::nullopt;
    return usage;
}

} // namespace forerun
