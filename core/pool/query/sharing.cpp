#include "core/pool/query/sharing.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace forerun::query {
namespace {

constexpr double countRounding = 1e-9;

/// Hands out nodes to parts that may each use the allowed candidates down to some rank.
class Allotment {
public:
    Allotment(const std::vector<PartWish>& wishes, const std::vector<ClusterSet>& allowed)
        : wishes_(wishes), allowed_(allowed), floors_(wishes.size(), -unlimited),
          taken_(wishes.size()), counts_(wishes.size()) {}

    void setFloor(std::size_t group, double rank) {
        for (std::size_t part = 0; part < wishes_.size(); ++part) {
            floors_[part] = wishes_[part].rankGroup == group ? rank : floors_[part];
        }
    }

    /// Starts afresh.
    bool giveLeast() {
        used_.fill(0);
        for (std::size_t part = 0; part < wishes_.size(); ++part) {
            taken_[part].clear();
            counts_[part] = 0;
        }
        for (std::size_t part = 0; part < wishes_.size(); ++part) {
            if (!raise(part, wishes_[part].least)) {
                return false;
            }
        }
        return true;
    }

    /// Returns the score's count.
    double giveMost(std::vector<std::vector<Shares::Share>>& shares) {
        for (std::size_t part = 0; part < wishes_.size(); ++part) {
            double reach = 0;
            for (const Candidate& candidate : candidatesOf(part)) {
                reach = std::max(reach, candidate.reach);
            }
            raise(part, std::min(wishes_[part].most, reach));
        }
        double total = 0;
        for (std::size_t part = 0; part < wishes_.size(); ++part) {
            const bool isByWorth = wishes_[part].counting == PartWish::Counting::Worth;
            std::erase_if(taken_[part],
                          [](const Shares::Share& share) { return share.nodes == 0; });
            total += isByWorth ? std::min(counts_[part], wishes_[part].most) : 0;
            for (const Shares::Share& share : taken_[part]) {
                total += isByWorth ? 0 : share.nodes;
            }
        }
        shares = std::move(taken_);
        return total;
    }

private:
    struct IsAllowed {
        const ClusterSet* allowed;
        bool operator()(const Candidate& candidate) const { return (*allowed)[candidate.cluster]; }
    };

    std::ranges::filter_view<std::span<const Candidate>, IsAllowed>
    candidatesOf(std::size_t part) const {
        const std::vector<Candidate>& all = wishes_[part].candidates;
        const auto end =
            std::ranges::upper_bound(all, floors_[part], std::greater(), &Candidate::rank);
        return {std::span(all.begin(), end), IsAllowed{&allowed_[part]}};
    }

    bool raise(std::size_t part, double count) {
        if (wishes_[part].counting != PartWish::Counting::Nodes) {
            fillAlone(part, count);
            return counts_[part] >= count - countRounding;
        }
        for (double gained = 1; gained > 0 && counts_[part] < count; counts_[part] += gained) {
            std::uint32_t spent = 0;
            gained = gain(part, count - counts_[part], spent);
        }
        return counts_[part] >= count;
    }

    void fillAlone(std::size_t part, double count) {
        const PartWish& wish = wishes_[part];
        auto view = candidatesOf(part);
        std::vector<Candidate> order(view.begin(), view.end());
        const bool isByClusters = wish.counting == PartWish::Counting::Clusters;
        std::ranges::stable_sort(order, std::greater(), [&](const Candidate& candidate) {
            return isByClusters ? candidate.nodes
                                : static_cast<int>(candidate.cluster == wish.preferred);
        });
        taken_[part].clear();
        counts_[part] = 0;
        for (auto next = order.begin();
             next != order.end() && counts_[part] < count - countRounding; ++next) {
            const double wanted =
                std::ceil(((count - counts_[part]) / next->worth) - countRounding);
            const int nodes = isByClusters
                                  ? next->nodes
                                  : static_cast<int>(std::min<double>(next->nodes, wanted));
            taken_[part].push_back({next->cluster, nodes});
            counts_[part] += isByClusters ? 1 : nodes * next->worth;
        }
    }

    // An augmenting path of a flow: free nodes first, and then those of other parts that can get
    // others in their place. `spent` marks the parts that are on the path or have none to get.
    double gain(std::size_t part, double wanted, std::uint32_t& spent) {
        spent |= 1U << part;
        double gained = 0;
        for (const Candidate& candidate : candidatesOf(part)) {
            const int nodes = static_cast<int>(
                std::min<double>(candidate.nodes - used_[candidate.cluster], wanted - gained));
            if (nodes > 0) {
                take(part, candidate.cluster, nodes);
                used_[candidate.cluster] += nodes;
                gained += nodes;
            }
            if (gained >= wanted) {
                return gained;
            }
        }
        for (std::size_t other = 0; other < wishes_.size() && gained < wanted; ++other) {
            if ((spent & (1U << other)) == 0 &&
                wishes_[other].counting == PartWish::Counting::Nodes) {
                gained += takeOver(part, other, wanted - gained, spent);
            }
        }
        return gained;
    }

    double takeOver(std::size_t part, std::size_t other, double wanted, std::uint32_t& spent) {
        ClusterSet useful;
        for (const Candidate& candidate : candidatesOf(part)) {
            useful[candidate.cluster] = true;
        }
        double held = 0;
        for (const Shares::Share& share : taken_[other]) {
            held += useful[share.cluster] ? share.nodes : 0;
        }
        const double freed = held > 0 ? gain(other, std::min(held, wanted), spent) : 0;
        double left = freed;
        for (Shares::Share& share : taken_[other]) {
            if (const int nodes = static_cast<int>(std::min<double>(share.nodes, left));
                nodes > 0 && useful[share.cluster]) {
                share.nodes -= nodes;
                take(part, share.cluster, nodes);
                left -= nodes;
            }
        }
        return freed;
    }

    void take(std::size_t part, std::size_t cluster, int nodes) {
        std::vector<Shares::Share>& shares = taken_[part];
        const auto share = used_[cluster] == 0
                               ? shares.end()
                               : std::ranges::find(shares, cluster, &Shares::Share::cluster);
        (share != shares.end() ? *share : shares.emplace_back(Shares::Share{cluster})).nodes +=
            nodes;
    }

    const std::vector<PartWish>& wishes_;
    const std::vector<ClusterSet>& allowed_;
    std::vector<double> floors_;
    std::array<int, mostClusters> used_{};
    std::vector<std::vector<Shares::Share>> taken_;
    std::vector<double> counts_;
};

} // namespace

std::optional<Shares> bestShares(const std::vector<PartWish>& wishes,
                                 const std::vector<ClusterSet>& allowed) {
    Allotment allotment(wishes, allowed);
    if (!allotment.giveLeast()) {
        return std::nullopt;
    }
    Shares shares;
    for (const PartWish& wish : wishes) {
        if (wish.rankGroup < shares.score.size()) {
            continue;
        }
        const auto isTooHigh = [&](const Candidate& candidate) {
            allotment.setFloor(wish.rankGroup, candidate.rank);
            return !allotment.giveLeast();
        };
        const double lowest = wish.candidates.back().rank;
        shares.score.push_back(
            wish.candidates.front().rank == lowest
                ? lowest
                : std::ranges::partition_point(wish.candidates, isTooHigh)->rank);
        allotment.setFloor(wish.rankGroup, shares.score.back());
    }
    allotment.giveLeast();
    shares.score.push_back(allotment.giveMost(shares.ofPart));
    return shares;
}

} // namespace forerun::query
