#include "core/pool/query/neighbours.h"

#include <unordered_map>

namespace forerun::query {

Neighbours::Neighbours(const Pool& pool)
    : close_(pool.clusters.size(),
             pool.network.latency <= closeLatency ? ~ClusterSet() : ClusterSet()),
      highBandwidth_(close_.size(), pool.network.bandwidth.value_or(unlimited) >= highBandwidth
                                        ? ~ClusterSet()
                                        : ClusterSet()) {
    for (const auto& [first, second, channel] : pool.links) {
        for (const auto& [from, to] :
             {std::pair(first.index(), second.index()), {second.index(), first.index()}}) {
            if (channel.latency) {
                close_[from][to] = *channel.latency <= closeLatency;
            }
            if (channel.bandwidth) {
                highBandwidth_[from][to] = *channel.bandwidth >= highBandwidth;
            }
        }
    }
    std::unordered_map<ClusterSet, std::unordered_map<ClusterSet, std::size_t>> firsts;
    for (std::size_t cluster = 0; cluster < close_.size(); ++cluster) {
        close_[cluster][cluster] = true;
        highBandwidth_[cluster][cluster] = true;
        sites_.push_back(
            firsts[close_[cluster]].try_emplace(highBandwidth_[cluster], cluster).first->second);
    }
}

ClusterSet Neighbours::partnersOf(std::size_t cluster, Ties ties) const {
    ClusterSet partners = ties.same ? ClusterSet().set(cluster) : ~ClusterSet();
    if (ties.apart) {
        partners.reset(cluster);
    }
    if (ties.close) {
        partners &= close_[cluster];
    }
    if (ties.far) {
        partners &= ~close_[cluster];
    }
    if (ties.highBandwidth) {
        partners &= highBandwidth_[cluster];
    }
    if (ties.lowBandwidth) {
        partners &= ~highBandwidth_[cluster];
    }
    return partners;
}

} // namespace forerun::query
