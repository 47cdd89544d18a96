#include "widgets/pools/shown_pool.h"

namespace forerun {

// A plan may be for only some of the clusters, and for only some nodes of each.
ShownPool ShownPool::of(const Workspace& workspace) {
    ShownPool shown{workspace.document.project().pool()};
    if (!workspace.forecaster.isOfActivePool()) {
        return shown;
    }
    const Forecast& forecast = *workspace.forecaster.forecast();
    const Pool& planned = forecast.problem.pool();
    Usage& usage = shown.usage.emplace(forecast.usage);
    usage.clusters = {};
    for (const Cluster& cluster : shown.pool.clusters) {
        Usage::OfCluster used;
        if (const auto id = planned.find(cluster.name)) {
            used = forecast.usage.clusters[*id];
            used.share *= static_cast<double>(planned.clusters[*id].nodes) / cluster.nodes;
        }
        usage.clusters.add(used);
    }
    return shown;
}

} // namespace forerun
