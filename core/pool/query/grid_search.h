// The best shares that keep all ties, by branch and bound. Where the best shares without ties put a
// cluster beside one that it must not meet, either it leaves its part, or all such others do.
#pragma once

#include "core/pool/query/blueprint.h"
#include "core/pool/query/sharing.h"

namespace forerun::query {

class GridSearch {
public:
    /// Both must outlive it.
    GridSearch(const Blueprint& blueprint, const Neighbours& neighbours,
               std::vector<PartWish> wishes);

    /// The first of the query's aggregates must do without the `barred` clusters. Each step takes
    /// one of `stepsLeft`, and with none left the answer is the best so far.
    std::optional<Shares> best(const ClusterSet& barred, int& stepsLeft) const;

private:
    struct Clash {
        std::size_t part = 0;
        std::size_t cluster = 0;
    };

    void search(std::vector<ClusterSet> allowed, std::optional<Shares>& best, int& stepsLeft) const;
    std::optional<Clash> firstClash(const Shares& shares) const;
    void bar(ClusterSet& allowed, Clash clash) const;

    const Blueprint& blueprint_;
    const Neighbours& neighbours_;
    std::vector<PartWish> wishes_;
};

} // namespace forerun::query
