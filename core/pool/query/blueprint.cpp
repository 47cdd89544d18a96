#include "core/pool/query/blueprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace forerun::query {
namespace {

constexpr std::size_t mostBlueprints = 64;

// With the same ties between all parts of the one and all of the other.
Blueprint joined(Blueprint first, const Blueprint& second, Ties between) {
    const std::size_t offset = first.parts.size();
    first.parts.insert(first.parts.end(), second.parts.begin(), second.parts.end());
    for (std::vector<Ties>& row : first.ties) {
        row.resize(first.parts.size(), between);
    }
    for (const std::vector<Ties>& row : second.ties) {
        std::vector<Ties>& added = first.ties.emplace_back(offset, between);
        added.insert(added.end(), row.begin(), row.end());
    }
    return first;
}

void tie(Blueprint& blueprint, const std::function<Ties(std::size_t, std::size_t)>& tiesOf) {
    for (std::size_t one = 0; one < blueprint.parts.size(); ++one) {
        for (std::size_t other = 0; other < blueprint.parts.size(); ++other) {
            blueprint.ties[one][other] =
                blueprint.ties[one][other] | tiesOf(one, other) | tiesOf(other, one);
        }
    }
}

const Aggregate* soleClusterIn(const Aggregate& bag) {
    const std::vector<Aggregate>& members = bag.members->aggregates;
    const Aggregate& only = members.front();
    return bag.kind != Aggregate::Kind::Cluster && members.size() == 1 &&
                   only.kind == Aggregate::Kind::Cluster && only.condition && only.like.empty()
               ? &only
               : nullptr;
}

class Unfolder {
public:
    explicit Unfolder(const Query& query) : query_(query) {}

    std::vector<Blueprint> unfold(const Group& group, const Expression* rank) {
        std::vector<Blueprint> all(1);
        for (std::size_t index = 0; index < group.aggregates.size(); ++index) {
            std::vector<Blueprint> longer;
            for (Blueprint& addition : unfold(group.aggregates[index], rank)) {
                for (Blueprint::Part& part : addition.parts) {
                    part.top = index;
                }
                for (const Blueprint& start : all) {
                    add(longer, joined(start, addition, {}), group.aggregates[index]);
                }
            }
            all = std::move(longer);
        }
        for (Blueprint& blueprint : all) {
            for (const Group::Bond& bond : group.bonds) {
                tie(blueprint, [&](std::size_t one, std::size_t other) {
                    return blueprint.parts[one].top == bond.first &&
                                   blueprint.parts[other].top == bond.second
                               ? bond.ties
                               : Ties();
                });
            }
        }
        return all;
    }

private:
    void add(std::vector<Blueprint>& all, Blueprint blueprint, const Aggregate& culprit) const {
        if (blueprint.parts.size() > mostParts || all.size() == mostBlueprints) {
            throw query_.errorAt(
                culprit.offset,
                fmt::format("with its copies, the query has more than {} parts or {} forms",
                            mostParts, mostBlueprints),
                "ask for fewer; only a bag of ClusterOf may have any number");
        }
        all.push_back(std::move(blueprint));
    }

    const Expression* rankOf(const Aggregate& aggregate, const Expression* outer) const {
        if (aggregate.rank && outer != nullptr) {
            throw query_.errorAt(aggregate.offset,
                                 "this has a rank, as has the aggregate around it",
                                 "keep one of the two");
        }
        return aggregate.rank ? &*aggregate.rank : outer;
    }

    std::vector<Blueprint> unfold(const Aggregate& aggregate, const Expression* outer) {
        const Expression* rank = rankOf(aggregate, outer);
        if (aggregate.condition) {
            return {{{{&aggregate, nullptr, rank, groups_++}}, {{aggregate.ownTies()}}}};
        }
        if (const Aggregate* cluster = soleClusterIn(aggregate)) {
            return {{{{cluster, &aggregate, rankOf(*cluster, rank), groups_++}},
                     {{aggregate.ownTies()}}}};
        }
        std::vector<Blueprint> all;
        for (const Blueprint& member : unfold(*aggregate.members, rank)) {
            addCopies(all, member, aggregate);
        }
        return all;
    }

    // "As many as possible" ends where the parts do.
    void addCopies(std::vector<Blueprint>& all, const Blueprint& member,
                   const Aggregate& aggregate) const {
        const std::size_t room = mostParts / member.parts.size();
        const double most = aggregate.most == unlimited
                                ? std::max(aggregate.least, static_cast<double>(room))
                                : aggregate.most;
        Blueprint copies;
        for (int count = 1; count <= most; ++count) {
            copies = joined(copies, member, {.apart = aggregate.kind != Aggregate::Kind::Cluster});
            tie(copies, [&](std::size_t, std::size_t) { return aggregate.ownTies(); });
            if (count >= aggregate.least || copies.parts.size() > mostParts) {
                add(all, copies, aggregate);
            }
        }
    }

    const Query& query_;
    std::size_t groups_ = 0;
};

} // namespace

std::vector<Blueprint> blueprintsOf(const Query& query) {
    std::vector<Blueprint> all = Unfolder(query).unfold(query.group, nullptr);
    for (Blueprint& blueprint : all) {
        tie(blueprint, [&](std::size_t one, std::size_t other) {
            return Ties{.apart = one != other && blueprint.parts[one].standsAlone()};
        });
    }
    return all;
}

} // namespace forerun::query
