// Which clusters of a pool are close, and which are joined by a high bandwidth.
#pragma once

#include "core/pool/query/query.h"

#include <bitset>

namespace forerun::query {

using ClusterSet = std::bitset<mostClusters>;

class Neighbours {
public:
    explicit Neighbours(const Pool& pool);

    /// The clusters that may stand in such a tie with this one. Each is close to itself, and has a
    /// high bandwidth to itself.
    ClusterSet partnersOf(std::size_t cluster, Ties ties) const;

    /// Clusters of one site have the same neighbours. It is numbered as its first cluster.
    std::size_t siteOf(std::size_t cluster) const { return sites_[cluster]; }

private:
    std::vector<ClusterSet> close_;
    std::vector<ClusterSet> highBandwidth_;
    std::vector<std::size_t> sites_;
};

} // namespace forerun::query
