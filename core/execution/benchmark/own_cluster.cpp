#include "core/execution/benchmark/own_cluster.h"

#include "core/base/text.h"
#include "core/execution/host.h"

#include <algorithm>

namespace forerun {

std::string shortHostName() {
    const std::string name = split(hostName(), '.').front();
    return name.empty() ? "localhost" : name;
}

std::string ownClusterName(const Pool& pool) {
    const std::string host = shortHostName();
    const auto local = std::ranges::find_if(pool.clusters, &Cluster::local);
    return pool.find(host) || local == pool.clusters.end() ? host : local->name;
}

Pool withRates(Pool pool, const std::string& name, const Rates& rates) {
    if (const auto id = pool.find(name)) {
        std::optional<Rates>& held = pool.clusters[*id].rates;
        held = Rates{rates.cpu, rates.memory, rates.disk || !held ? rates.disk : held->disk};
        return pool;
    }
    Cluster cluster = thisComputer().clusters[ClusterId(0)];
    cluster.name = name;
    cluster.rates = rates;
    pool.clusters.add(std::move(cluster));
    return pool;
}

} // namespace forerun
