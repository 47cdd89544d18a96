#include "core/planning/usage.h"

#include "core/scheduling/holds.h"

namespace forerun {

namespace {

void addIdleTime(const Problem& problem, const Plan& plan, Usage& usage) {
    const Holdings holdings = holdingsOf(problem, plan);
    for (const auto& [id, hold] : holdings.asUsed(plan)) {
        usage.clusters[hold.cluster].idleCoreSeconds += hold.time.length() * hold.totalCores();
    }
    for (const auto& [task, id] : holdings.ofTask) {
        const auto& [place, time] = plan.placements[task].value();
        double& idle = usage.clusters[place.cluster].idleCoreSeconds;
        const double used = time.length() * place.totalCores();
        idle = idle - used > 1e-9 * used ? idle - used : 0; // Less is only rounding.
    }
}

} // namespace

Usage usageOf(const Problem& problem, const Plan& plan) {
    const Pool& pool = problem.pool();
    Usage usage{IdVector<ClusterId, Usage::OfCluster>(pool.clusters.size())};
    for (const auto& placement : plan.placements) {
        if (placement) {
            Usage::OfCluster& used = usage.clusters[placement->place.cluster];
            ++used.tasks;
            used.coreSeconds += placement->time.length() * placement->place.totalCores();
        }
    }
    addIdleTime(problem, plan, usage);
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
        usage.idleCoreSeconds += used.idleCoreSeconds;
        price +=
            cluster.price.value_or(0) * (used.coreSeconds + used.idleCoreSeconds) / secondsPerHour;
        priceKnown = priceKnown && (cluster.price || used.tasks == 0);
    }
    usage.price = priceKnown ? std::optional(price) : std::nullopt;
    return usage;
}

} // namespace forerun
