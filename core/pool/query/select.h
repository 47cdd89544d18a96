// The virtual grids that a pool has for a query.
#pragma once

#include "core/pool/query/query.h"

#include <functional>

namespace forerun::query {

struct Grid {
    struct Part {
        ClusterId cluster;
        int nodes = 0;
        std::string aggregate; ///< Its title.
    };

    std::vector<Part> parts;
    std::vector<double> ranks; ///< For each aggregate that has a rank, that of its worst node.

    std::size_t nodes() const;
    std::size_t cores(const Pool& pool) const;
    NodeCounts counts(const Pool& pool) const;

    /// "8 fast + 4 slow", with at most a few clusters named.
    std::string partsText(const Pool& pool) const;
    std::string ranksText() const;
};

struct Selection {
    /// The best first. Each is the best whose first aggregate has no cluster of an earlier one's.
    std::vector<Grid> grids;
    IdVector<ClusterId, bool> matches; ///< Whether it meets the condition of some aggregate.
    std::string whyNone;               ///< A sentence, if there is no grid.
    bool isExact = true;               ///< If not, the search gave up, and better grids may exist.
};

/// How many of a step's tasks one node of each cluster gets through in a second; zero where it
/// cannot run them. Throws `InputError` for an unknown step.
using StepPaces = std::function<IdVector<ClusterId, double>(const std::string& step)>;

inline constexpr std::size_t usualGrids = 10;

/// Throws `InputError`.
Selection selectGrids(const Pool& pool, const Query& query, std::size_t most = usualGrids,
                      const StepPaces& paces = {});

} // namespace forerun::query
