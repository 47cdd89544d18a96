#include "core/pool/query/grid_search.h"

#include <algorithm>
#include <map>

namespace forerun::query {
namespace {

/// What a part could have among the partners of one cluster.
struct Prospect {
    double count = 0;
    double rank = -unlimited; ///< The lowest, if it takes the best until it has its least.
};

Prospect prospectAmong(const ClusterSet& partners, const PartWish& wish,
                       const std::vector<Candidate>& byRank) {
    Prospect prospect;
    for (const Candidate& other : byRank) {
        if (partners[other.cluster]) {
            prospect.rank = prospect.count < wish.least * (1 - 1e-12) ? other.rank : prospect.rank;
            prospect.count += wish.countOf(other);
        }
    }
    return prospect;
}

// Candidates that could never be in a part that is large enough go, and the rest are put in order.
// A part ranks as its worst cluster does, so lowering each to the prospect of its site changes no
// score, and brings the clusters of the best site to the front.
void findReaches(PartWish& wish, Ties own, const Neighbours& neighbours) {
    std::vector<Candidate> byRank = wish.candidates;
    std::ranges::sort(byRank, std::greater(), &Candidate::rank);
    std::map<std::size_t, Prospect> bySite;
    for (Candidate& candidate : wish.candidates) {
        const auto [site, isNew] =
            bySite.try_emplace(own == Ties() ? 0 : neighbours.siteOf(candidate.cluster));
        if (isNew && !own.same) {
            site->second =
                prospectAmong(neighbours.partnersOf(candidate.cluster, own), wish, byRank);
        }
        candidate.reach = own.same ? wish.countOf(candidate) : site->second.count;
        if (!own.same && wish.least > 0) {
            candidate.rank = std::min(candidate.rank, site->second.rank);
        }
    }
    std::erase_if(wish.candidates, [&](const Candidate& candidate) {
        return candidate.reach < wish.least * (1 - 1e-12);
    });
    std::ranges::stable_sort(wish.candidates, std::greater(), [&](const Candidate& candidate) {
        return std::pair(candidate.rank, std::min(candidate.reach, wish.most));
    });
}

} // namespace

GridSearch::GridSearch(const Blueprint& blueprint, const Neighbours& neighbours,
                       std::vector<PartWish> wishes)
    : blueprint_(blueprint), neighbours_(neighbours), wishes_(std::move(wishes)) {
    for (std::size_t part = 0; part < wishes_.size(); ++part) {
        findReaches(wishes_[part], blueprint.ties[part][part], neighbours);
    }
}

std::optional<Shares> GridSearch::best(const ClusterSet& barred, int& stepsLeft) const {
    std::vector<ClusterSet> allowed;
    for (const Blueprint::Part& part : blueprint_.parts) {
        allowed.push_back(part.top == 0 ? ~barred : ~ClusterSet());
    }
    std::optional<Shares> found;
    search(std::move(allowed), found, stepsLeft);
    return found;
}

void GridSearch::search(std::vector<ClusterSet> allowed, std::optional<Shares>& best,
                        int& stepsLeft) const {
    while (stepsLeft-- > 0) {
        auto shares = bestShares(wishes_, allowed);
        if (!shares || (best && shares->score <= best->score)) {
            return;
        }
        const auto clash = firstClash(*shares);
        if (!clash) {
            best = std::move(shares);
            return;
        }
        shares.reset();
        std::vector<ClusterSet> beside = allowed;
        for (std::size_t part = 0; part < beside.size(); ++part) {
            beside[part] &=
                neighbours_.partnersOf(clash->cluster, blueprint_.ties[clash->part][part]);
        }
        search(std::move(beside), best, stepsLeft);
        bar(allowed[clash->part], *clash);
    }
}

std::optional<GridSearch::Clash> GridSearch::firstClash(const Shares& shares) const {
    std::vector<ClusterSet> used(shares.ofPart.size());
    for (std::size_t part = 0; part < used.size(); ++part) {
        for (const Shares::Share& share : shares.ofPart[part]) {
            used[part][share.cluster] = true;
        }
    }
    for (std::size_t part = 0; part < used.size(); ++part) {
        for (const Shares::Share& share : shares.ofPart[part]) {
            for (std::size_t other = part; other < used.size(); ++other) {
                const Ties ties = blueprint_.ties[part][other];
                if (ties != Ties() &&
                    (used[other] & ~neighbours_.partnersOf(share.cluster, ties)).any()) {
                    return Clash{part, share.cluster};
                }
            }
        }
    }
    return std::nullopt;
}

// Where only the network matters, what was tried for one cluster was tried for all of its site.
void GridSearch::bar(ClusterSet& allowed, Clash clash) const {
    allowed[clash.cluster] = false;
    if (std::ranges::none_of(blueprint_.ties[clash.part],
                             [](Ties ties) { return ties.same || ties.apart; })) {
        for (const Candidate& candidate : wishes_[clash.part].candidates) {
            if (neighbours_.siteOf(candidate.cluster) == neighbours_.siteOf(clash.cluster)) {
                allowed[candidate.cluster] = false;
            }
        }
    }
}

} // namespace forerun::query
