#include "core/pool/query/select.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/pool/query/grid_search.h"
#include "core/pool/query/unmet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace forerun::query {
namespace {

constexpr int mostSteps = 20'000; // About a second.

class Selector {
public:
    Selector(const Pool& pool, const Query& query, const StepPaces& paces)
        : pool_(pool), query_(query), paces_(paces), neighbours_(pool),
          blueprints_(blueprintsOf(query)) {
        selection_.matches = IdVector<ClusterId, bool>(pool.clusters.size());
        for (const Cluster& cluster : pool.clusters) {
            attributes_.add(attributesOf(cluster, query));
        }
        for (const Blueprint& blueprint : blueprints_) {
            std::vector<PartWish> wishes;
            std::ranges::transform(blueprint.parts, std::back_inserter(wishes),
                                   std::bind_front(&Selector::wishOf, this));
            searches_.emplace_back(blueprint, neighbours_, std::move(wishes));
        }
    }

    Selection select(std::size_t most) && {
        for (ClusterSet barred; selection_.grids.size() < most && addNextGrid(barred);) {
        }
        selection_.isExact = stepsLeft_ >= 0;
        if (selection_.grids.empty()) {
            selection_.whyNone =
                selection_.isExact ? whyNone()
                                   : "The search gave up, as the links leave too many ways to try.";
        }
        return std::move(selection_);
    }

private:
    IdVector<ClusterId, double> worthsFor(const Aggregate& aggregate) const {
        IdVector<ClusterId, double> paces;
        for (const Cluster& cluster : pool_.clusters) {
            paces.add(aggregate.like.empty() ? 1
                                             : cluster.speed * cluster.cores * (1 - cluster.load));
        }
        if (aggregate.like.empty() && aggregate.step.empty()) {
            return paces;
        }
        const auto like = pool_.find(aggregate.like);
        if (!like) {
            throw query_.errorAt(aggregate.offset,
                                 aggregate.like.empty() ? "'step' needs 'like'"
                                                        : fmt::format("there is no cluster {}",
                                                                      inQuotes(aggregate.like)),
                                 suggestion(aggregate.like, pool_.clusterNames()));
        }
        if (!aggregate.step.empty() && !paces_) {
            throw query_.errorAt(aggregate.offset, "there is no workflow to find the step in",
                                 "give one, or leave 'step' out to go by the speeds");
        }
        paces = aggregate.step.empty() ? paces : paces_(aggregate.step);
        const double unit = paces[*like];
        if (unit == 0) {
            throw query_.errorAt(aggregate.offset,
                                 fmt::format("{} has no time on {}", inQuotes(aggregate.step),
                                             inQuotes(aggregate.like)),
                                 "name a cluster that it runs on");
        }
        std::ranges::transform(paces, paces.begin(), [&](double pace) { return pace / unit; });
        return paces;
    }

    PartWish wishOf(const Blueprint::Part& part) {
        using enum PartWish::Counting;
        const Aggregate& own = *part.nodes;
        PartWish wish{part.bag != nullptr ? Clusters
                      : own.like.empty()  ? Nodes
                                          : Worth,
                      part.counted().least, part.counted().most, part.rankGroup};
        const IdVector<ClusterId, double> worths = worthsFor(own);
        for (const ClusterId id : pool_.clusters.ids()) {
            const Cluster& cluster = pool_.clusters[id];
            if (!cluster.available || worths[id] == 0 ||
                !holdsFor(*own.condition, attributes_[id])) {
                continue;
            }
            selection_.matches[id] = true;
            const double rank = part.rank != nullptr
                                    ? evaluate(*part.rank, attributes_[id]).value_or(-unlimited)
                                    : 0;
            if (part.bag == nullptr || cluster.nodes >= own.least) {
                wish.candidates.push_back({id.index(), std::isnan(rank) ? -unlimited : rank,
                                           part.bag != nullptr ? static_cast<int>(std::min<double>(
                                                                     cluster.nodes, own.most))
                                                               : cluster.nodes,
                                           worths[id]});
            }
            wish.preferred = cluster.name == own.like ? id.index() : wish.preferred;
        }
        // Where nothing else decides, the faster nodes are taken.
        std::ranges::stable_sort(wish.candidates, std::greater(), [&](const Candidate& candidate) {
            return std::pair(candidate.worth, pool_.clusters[ClusterId(candidate.cluster)].speed);
        });
        return wish;
    }

    bool addNextGrid(ClusterSet& barred) {
        std::optional<Shares> best;
        const Blueprint* winner = nullptr;
        for (std::size_t index = 0; index < searches_.size(); ++index) {
            if (auto shares = searches_[index].best(barred, stepsLeft_);
                shares && (!best || shares->score > best->score)) {
                best = std::move(shares);
                winner = &blueprints_[index];
            }
        }
        if (winner == nullptr) {
            return false;
        }
        Grid& grid = selection_.grids.emplace_back();
        for (std::size_t index = 0, groups = 0; const Blueprint::Part& part : winner->parts) {
            for (const auto& [cluster, nodes] : best->ofPart[index++]) {
                grid.parts.push_back({ClusterId(cluster), nodes, part.nodes->title});
                barred[cluster] = barred[cluster] || part.top == 0;
            }
            if (part.rankGroup == groups && part.rank != nullptr) {
                grid.ranks.push_back(best->score[part.rankGroup]);
            }
            groups = std::max(groups, part.rankGroup + 1);
        }
        return true;
    }

    // The most that a part could have if it were alone.
    double mostAloneOf(const Blueprint::Part& part, Ties own) {
        const Blueprint alone{{part}, {{own}}};
        PartWish wish = wishOf(part);
        for (Candidate& candidate : wish.candidates) {
            candidate.rank = 0;
            candidate.nodes = part.bag != nullptr ? 1 : candidate.nodes;
        }
        wish.least = std::min(1.0, wish.candidates.empty() ? 1 : wish.candidates.back().worth);
        wish.rankGroup = 0;
        const auto shares = GridSearch(alone, neighbours_, {wish}).best({}, stepsLeft_);
        return shares ? shares->score.back() : 0;
    }

    std::string whyNone() {
        const Blueprint& least = blueprints_.front();
        for (std::size_t index = 0; const Blueprint::Part& part : least.parts) {
            if (const std::string unmet = whyNoClusterMeets(*part.nodes->condition, pool_, query_);
                !unmet.empty()) {
                return fmt::format("For {}, {}.", part.nodes->title, unmet);
            }
            const Aggregate& counted = part.counted();
            if (const double most = mostAloneOf(part, least.ties[index][index]);
                most < counted.least) {
                return fmt::format("{} needs {} {}, and can have at most {}.", counted.title,
                                   exactNumber(counted.least),
                                   part.bag != nullptr    ? "such clusters"
                                   : counted.like.empty() ? "nodes"
                                                          : "nodes' worth",
                                   exactNumber(std::floor(most)));
            }
            ++index;
        }
        return fmt::format(
            "Each aggregate can be had alone, but not all together: they need the same nodes, or "
            "their clusters are not "
            "joined as asked. Close means at most {}, and a high bandwidth at least {}.",
            formatDuration(closeLatency), formatRate(highBandwidth));
    }

    const Pool& pool_;
    const Query& query_;
    const StepPaces& paces_;
    Neighbours neighbours_;
    std::vector<Blueprint> blueprints_;
    IdVector<ClusterId, Scope> attributes_;
    std::vector<GridSearch> searches_;
    Selection selection_;
    int stepsLeft_ = mostSteps;
};

} // namespace

std::size_t Grid::nodes() const {
    std::size_t total = 0;
    for (const Part& part : parts) {
        total += part.nodes;
    }
    return total;
}

std::size_t Grid::cores(const Pool& pool) const {
    std::size_t total = 0;
    for (const Part& part : parts) {
        total += static_cast<std::size_t>(part.nodes) * pool.clusters[part.cluster].cores;
    }
    return total;
}

NodeCounts Grid::counts(const Pool& pool) const {
    NodeCounts all(pool.clusters.size());
    for (const Part& part : parts) {
        all[part.cluster] += part.nodes;
    }
    return all;
}

std::string Grid::partsText(const Pool& pool) const {
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> texts;
    for (const Part& part : std::span(parts).first(std::min(parts.size(), mostNamed))) {
        texts.push_back(fmt::format("{} {}", part.nodes, pool.clusters[part.cluster].name));
    }
    return join(texts, " + ") +
           (parts.size() > mostNamed ? fmt::format(" + {} more", parts.size() - mostNamed) : "");
}

std::string Grid::ranksText() const {
    std::vector<std::string> texts;
    for (const double rank : ranks) {
        texts.push_back(std::isfinite(rank) ? formatNumber(rank)
                        : rank > 0          ? "unlimited"
                                            : "unknown");
    }
    return join(texts, ", ");
}

Selection selectGrids(const Pool& pool, const Query& query, std::size_t most,
                      const StepPaces& paces) {
    return Selector(pool, query, paces).select(most);
}

} // namespace forerun::query
