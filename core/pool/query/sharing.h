// The best way to share clusters among a grid's parts if ties do not matter. It bounds the search.
#pragma once

#include "core/pool/query/neighbours.h"

namespace forerun::query {

/// A cluster as one part sees it.
struct Candidate {
    std::size_t cluster = 0;
    double rank = 0;
    int nodes = 0;    ///< The most that the part may take.
    double worth = 1; ///< What each of them counts.
    double reach =
        0; ///< No count that includes this cluster and keeps the part's own ties is more.
};

struct PartWish {
    enum class Counting : std::uint8_t { Nodes, Clusters, Worth };

    Counting counting = Counting::Nodes;
    double least = 1;
    double most = 1;
    std::size_t rankGroup = 0;
    std::vector<Candidate> candidates;    ///< By rank, the best first.
    std::optional<std::size_t> preferred; ///< The cluster that it takes first.

    double countOf(const Candidate& candidate) const {
        return counting == Counting::Clusters ? 1 : candidate.nodes * candidate.worth;
    }
};

struct Shares {
    struct Share {
        std::size_t cluster = 0;
        int nodes = 0;
    };

    /// The lowest rank in each group, and then the count of nodes. More is better, in that order.
    std::vector<double> score;
    std::vector<std::vector<Share>> ofPart;
};

/// Nothing if some part cannot have its least.
std::optional<Shares> bestShares(const std::vector<PartWish>& wishes,
                                 const std::vector<ClusterSet>& allowed);

} // namespace forerun::query
