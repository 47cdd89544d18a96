#include "core/pool/pool.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {

std::size_t Pool::totalNodes() const {
    std::size_t total = 0;
    for (const Cluster& cluster : clusters) {
        total += cluster.nodes;
    }
    return total;
}

std::size_t Pool::totalCores() const {
    std::size_t total = 0;
    for (const Cluster& cluster : clusters) {
        total += cluster.totalCores();
    }
    return total;
}

bool Pool::hasFailures() const {
    return std::ranges::any_of(clusters,
                               [](const Cluster& cluster) { return cluster.failures.has_value(); });
}

CoreCount Pool::coreCount() const {
    CoreCount least = CoreCount::Exact;
    for (const Cluster& cluster : clusters) {
        least = std::max(least, cluster.coreCount);
    }
    return least;
}

std::optional<double> Pool::timeLimit(ClusterId cluster) const {
    const std::optional<SlurmTarget>& slurm = clusters[cluster].slurm;
    if (!slurm || partitions.empty()) {
        return std::nullopt;
    }
    std::optional<double> longest;
    for (const std::string& wanted : split(slurm->partition, ',')) {
        const auto found = std::ranges::find(partitions, wanted, &Partition::name);
        if (found == partitions.end() || !found->timeLimit) {
            return std::nullopt;
        }
        longest = std::max(longest, found->timeLimit);
    }
    return longest;
}

std::vector<std::string> Pool::clusterNames() const {
    std::vector<std::string> names;
    for (const Cluster& cluster : clusters) {
        names.push_back(cluster.name);
    }
    return names;
}

std::optional<ClusterId> Pool::find(std::string_view clusterName) const {
    for (const ClusterId id : clusters.ids()) {
        if (clusters[id].name == clusterName) {
            return id;
        }
    }
    return std::nullopt;
}

Machine Pool::machineOf(ClusterId cluster) const {
    const Cluster& own = clusters[cluster];
    return {own.name, own.speed, own.rates, own.processor, own.cores, channel(cluster, cluster)};
}

Channel Pool::channel(ClusterId from, ClusterId to) const {
    for (const Link& link : links) {
        if (std::minmax(link.first, link.second) == std::minmax(from, to)) {
            return {link.channel.bandwidth ? link.channel.bandwidth : network.bandwidth,
                    link.channel.latency ? link.channel.latency : network.latency,
                    link.channel.spread ? link.channel.spread : network.spread};
        }
    }
    return network;
}

double Pool::transferSeconds(const Place& from, const Place& to, double bytes) const {
    return from.sharesNodeWith(to) ? 0 : channel(from.cluster, to.cluster).seconds(bytes);
}

std::string Pool::describe(const Place& place) const {
    return fmt::format("{} node{} {}", clusters[place.cluster].name,
                       place.nodes.size() == 1 ? "" : "s", fmt::join(place.nodes, ", "));
}

Pool poolWith(const Pool& pool, const NodeCounts& nodes) {
    Pool part = pool;
    for (const ClusterId id : pool.clusters.ids()) {
        Cluster& cluster = part.clusters[id];
        cluster.available = nodes[id] > 0;
        cluster.nodes = nodes[id] > 0 ? nodes[id] : cluster.nodes;
        for (Reservation& reservation : cluster.reservations) {
            reservation.nodes = std::min(reservation.nodes, cluster.nodes);
        }
    }
    return part;
}

Pool poolOf(const Pool& pool, const IdVector<ClusterId, bool>& kept) {
    Pool part{.name = pool.name, .network = pool.network, .partitions = pool.partitions};
    IdVector<ClusterId, ClusterId> newIds(kept.size());
    for (const ClusterId id : kept.ids()) {
        if (kept[id]) {
            newIds[id] = part.clusters.add(pool.clusters[id]);
        }
    }
    for (const auto& [first, second, channel] : pool.links) {
        if (kept[first] && kept[second]) {
            part.links.push_back({newIds[first], newIds[second], channel});
        }
    }
    return part;
}

} // namespace forerun
