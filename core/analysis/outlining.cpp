#include "core/analysis/outlining.h"

#include "core/analysis/counting/formulas.h"
#include "core/base/text.h"
#include "core/instrument/assertions/vocabulary.h"
#include "core/math/arithmetic.h"
#include <fmt/format.h>

namespace forerun::analysis {
namespace {

using demand::Amount;
using demand::Block;
using demand::Claim;
using Names = std::set<std::string>;

constexpr std::array countedAmounts{Amount::Flops, Amount::Loads, Amount::Stores, Amount::Messages,
                                    Amount::MessageBytes};

void addNames(Names& names, const Expression& formula) {
    std::ranges::copy(formula.names(), std::inserter(names, names.end()));
}

bool usesOnly(const Expression& formula, const Names& names) {
    return std::ranges::all_of(formula.names(),
                               [&](const std::string& name) { return names.contains(name); });
}

class Outliner {
public:
    explicit Outliner(Findings& findings) : findings_(findings), tallies_(findings.tallies) {}

    demand::Outline outline() && {
        addUp();
        chooseAmounts();
        addBlocks();
        addParameters();
        addConditions();
        return std::move(outline_);
    }

private:
    /// Makes the work of each tally include that of the blocks inside.
    void addUp() {
        if (!findings_.ranks.empty()) {
            facts_.push_back(Polynomial::name(findings_.ranks) - 1);
        }
        if (!findings_.rank.empty()) {
            facts_.push_back(Polynomial::name(findings_.rank));
            facts_.push_back(facts_[0] - facts_[1]);
        }
        for (std::size_t at = tallies_.size(); at-- > 0;) {
            for (const Amount amount : demand::allAmounts) {
                Region& count = tallies_[at].counts[amount];
                count = tidied(count, facts_, findings_.assumed);
                if (at > 0 && amount < Amount::Calls) {
                    Region& outer = tallies_[tallies_[at].block.parent].counts[amount];
                    outer = added(outer, count);
                }
            }
        }
    }

    void chooseAmounts() {
        const Tally& whole = tallies_.front();
        available_.insert(findings_.arguments.begin(), findings_.arguments.end());
        available_.insert(findings_.ranks);
        for (const Unknown& unknown : findings_.unknowns) {
            if (unknown.value || whole.counts[Amount::Flops].empty()) {
                available_.insert(unknown.name);
            }
        }
        for (const Amount amount : {Amount::Flops, Amount::Messages, Amount::MessageBytes}) {
            addNames(available_, formulaOf(whole.counts[amount]));
        }
        for (const Amount amount : countedAmounts) {
            const Expression total = formulaOf(whole.counts[amount]);
            const bool isOfMpi = amount == Amount::Messages || amount == Amount::MessageBytes;
            if (!usesOnly(total, available_)) {
                warnOfOmitted(amount, total);
            } else if (!isOfMpi || !whole.counts[Amount::Messages].empty()) {
                amounts_.push_back(amount);
            }
        }
    }

    void warnOfOmitted(Amount amount, const Expression& total) {
        for (const Unknown& unknown : findings_.unknowns) {
            if (!available_.contains(unknown.name) &&
                std::ranges::count(total.names(), unknown.name) > 0) {
                findings_.warnings.push_back(
                    warning(unknown.place,
                            fmt::format("the {} are left unknown, since they depend on {}",
                                        nameOf(amount), unknown.meaning),
                            fmt::format("set {} to have them", unknown.name)));
            }
        }
    }

    /// Nothing if it does no work, or it is not known how often it runs.
    std::optional<Block> blockOf(std::size_t at) const {
        const auto& counts = tallies_[at].counts;
        Block block = tallies_[at].block;
        const auto claim = [&](Amount amount, const Region& passes) {
            const Expression mean = meanOf(counts[amount], passes);
            const bool isKnown = usesOnly(mean, available_);
            if (isKnown && (amount < Amount::Calls || mean.literal() != 1.0)) {
                block.claims[amount] = Claim{mean, block.place};
            }
            return isKnown;
        };
        bool works = false;
        for (const Amount amount : amounts_) {
            if (at == 0 || !counts[amount].empty()) {
                works = claim(amount, counts[Amount::Calls]) || works;
            }
        }
        const bool isKept =
            at == 0 ||
            (works && claim(Amount::Calls, tallies_[block.parent].counts[Amount::Iterations]) &&
             claim(Amount::Iterations, counts[Amount::Calls]));
        return isKept ? std::optional(std::move(block)) : std::nullopt;
    }

    /// The first depth that a model file has no room for. The claims above cover what is there.
    std::size_t depthWithoutRoom(const std::vector<std::size_t>& depths) const {
        constexpr std::size_t deepest = 40;
        std::size_t depth = 0;
        for (std::size_t blocks = 0; depth < deepest; ++depth) {
            blocks += static_cast<std::size_t>(std::ranges::count(depths, depth));
            if (blocks > ma::mostBlocks) {
                break;
            }
        }
        return depth;
    }

    void addBlocks() {
        std::vector<std::size_t> depths(tallies_.size());
        for (std::size_t at = 1; at < tallies_.size(); ++at) {
            depths[at] = depths[tallies_[at].block.parent] + 1;
        }
        const std::size_t tooDeep = depthWithoutRoom(depths);
        std::map<std::size_t, std::size_t> places{{0, 0}};
        std::set<std::pair<std::size_t, std::string>> paths;
        for (std::size_t at = 0; at < tallies_.size(); ++at) {
            const bool hasPlace =
                places.contains(tallies_[at].block.parent) && depths[at] < tooDeep;
            if (auto block = hasPlace ? blockOf(at) : std::nullopt) {
                block->parent = places.at(block->parent);
                block->name = usableName(block->name, [&](const std::string& name) {
                    return at == 0 || paths.emplace(block->parent, name).second;
                });
                places[at] = outline_.blocks.size();
                outline_.blocks.push_back(std::move(*block));
            }
        }
    }

    void addParameters() {
        for (const Block& block : outline_.blocks) {
            for (const std::optional<Claim>& claim : block.claims.values) {
                addNames(used_, claim ? claim->formula : Expression::number(0));
            }
        }
        std::vector<Unknown>& unknowns = findings_.unknowns;
        // A value may use the unknowns before it.
        std::for_each(unknowns.rbegin(), unknowns.rend(), [&](const Unknown& unknown) {
            if (used_.contains(unknown.name) && unknown.value) {
                addNames(used_, *unknown.value);
            }
        });
        std::erase_if(unknowns, [&](const Unknown& one) { return !used_.contains(one.name); });
        std::ranges::copy_if(findings_.arguments, std::back_inserter(outline_.inputs),
                             [&](const std::string& name) { return used_.contains(name); });
        outline_.ranks = findings_.ranks;
        if (!findings_.ranks.empty()) {
            outline_.inputs.push_back(findings_.ranks);
            used_.insert(findings_.ranks);
        }
        Names others = used_;
        for (const Unknown& unknown : unknowns) {
            others.erase(unknown.name);
            if (unknown.value) {
                outline_.derived.push_back({unknown.name, {*unknown.value, unknown.place}});
                outline_.ownRank = unknown.name == findings_.rank ? unknown.name : outline_.ownRank;
            } else {
                outline_.inputs.push_back(unknown.name);
            }
        }
        for (const std::string& name : others) { // Those that the user's formulas bring in.
            addOnce(outline_.inputs, name);
        }
    }

    void require(const Expression& condition, const Location& place) {
        if (usesOnly(condition, used_) &&
            std::ranges::count(outline_.conditions, condition, &Claim::formula) == 0) {
            outline_.conditions.push_back({condition, place});
        }
    }

    void addConditions() {
        const auto atLeastZero = [](const Polynomial& value) {
            return denialOf({oppositeOf(value)});
        };
        for (const std::string& name : findings_.assumed) {
            require(atLeastZero(Polynomial::name(name)), outline_.blocks.front().place);
        }
        for (const auto& [guards, place] : findings_.endless) {
            if (mayHold(joined(guards, facts_))) {
                require(denialOf(guards), place);
            }
        }
        for (const Unknown& unknown : findings_.unknowns) {
            const Polynomial value = Polynomial::name(unknown.name);
            if (unknown.kind != Unknown::Kind::Amount) {
                require(atLeastZero(value), unknown.place);
            }
            if (unknown.kind == Unknown::Kind::Share) {
                require(atLeastZero(1 - value), unknown.place);
            } else if (unknown.kind == Unknown::Kind::Rank) {
                require(atLeastZero(facts_.back()), unknown.place);
            }
        }
    }

    Findings& findings_;
    std::vector<Tally>& tallies_;
    Guards facts_;
    Names available_;
    Names used_;
    std::vector<Amount> amounts_;
    demand::Outline outline_;
};

} // namespace

demand::Outline outlineOf(Findings& findings) {
    return Outliner(findings).outline();
}

} // namespace forerun::analysis
