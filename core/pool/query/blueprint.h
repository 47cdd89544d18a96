// A query without its nesting: parts that each take nodes, and the ties between them.
#pragma once

#include "core/pool/query/query.h"

namespace forerun::query {

struct Blueprint {
    struct Part {
        const Aggregate* nodes = nullptr; ///< The innermost one, which has the condition.
        /// Set for a bag of clusters, which stays one part however many it has. Its counts are then
        /// of clusters.
        const Aggregate* bag = nullptr;
        const Expression* rank = nullptr;
        std::size_t rankGroup = 0; ///< Copies of one aggregate are ranked together.
        std::size_t top = 0;       ///< Which of the query's own aggregates it comes from.

        const Aggregate& counted() const { return bag != nullptr ? *bag : *nodes; }
        /// Such a part counts other things than nodes, and shares no cluster.
        bool standsAlone() const { return bag != nullptr || !nodes->like.empty(); }
    };

    std::vector<Part> parts;
    std::vector<std::vector<Ties>> ties; ///< By two parts, which may be the same.
};

inline constexpr std::size_t mostParts = 12;

/// One for each number of copies that the nested aggregates allow. They point into the query.
/// Throws `InputError` if they are too many.
std::vector<Blueprint> blueprintsOf(const Query& query);

} // namespace forerun::query
