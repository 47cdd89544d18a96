#include "core/models/symbolic/judge.h"

#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/models/demand/calculator.h"
#include "core/models/demand/sums.h"
#include "core/models/symbolic/focus.h"
#include "core/models/symbolic/runs.h"
#include "core/models/symbolic/suggestion.h"
#include <fmt/format.h>

namespace forerun::symbolic {
namespace {

using demand::Amount;
using demand::Outline;

/// A claim and the truth, for one call on one rank.
struct Pair {
    double asserted = 0;
    double measured = 0;
    double slack = 0; ///< What the measuring itself may have added.
    double calls = 1;

    double gap() const {
        const double least = measured - slack;
        const double gap =
            asserted > measured ? asserted - measured : std::min(0.0, asserted - least);
        return std::abs(gap) <= 1e-9 * std::abs(measured) ? 0 : gap;
    }
    double error() const {
        return gap() == 0 ? 0 : measured == 0 ? 1 : toDigits(gap() / std::abs(measured), 3);
    }
};

/// Each rank's own number is an input of it.
Outline forEachRank(Outline outline) {
    if (std::erase_if(outline.derived,
                      [&](const auto& entry) { return entry.name == outline.ownRank; }) > 0) {
        outline.inputs.push_back(outline.ownRank);
    }
    return outline;
}

class Judge {
public:
    Judge(const Evidence& evidence, const Tolerances& tolerances)
        : evidence_(evidence), outline_(evidence.outline), tolerances_(tolerances),
          calculator_(forEachRank(outline_)) {
        for (std::size_t at = 0; at < outline_.derived.size(); ++at) {
            if (outline_.derived[at].name != outline_.ownRank) {
                addCheck(std::nullopt, at);
            }
        }
        for (std::size_t at = 0; const demand::BlockSums& sums : demand::sumsOf(outline_)) {
            for (const Amount amount : demand::allAmounts) {
                if (amount == Amount::Calls        ? at > 0
                    : amount == Amount::Iterations ? outline_.blocks[at].claims[amount].has_value()
                                                   : sums.ofCall[amount].has_value()) {
                    addCheck(amount, at);
                }
            }
            ++at;
        }
    }

    Validation run(const Progress& progress) && {
        validation_.counters = evidence_.counters;
        for (const RunEvidence& run : evidence_.runs) {
            validation_.runs.push_back(run.inputs);
            totals_.push_back({decltype(RunTotals::gap)(outline_.blocks.size()),
                               decltype(RunTotals::gap)(outline_.blocks.size())});
            for (const RankEvidence& rank : run.ranks) {
                progress.check();
                compare(run, rank);
            }
        }
        // That a block is called once is worth a word only where it is not so.
        std::erase_if(validation_.checks, [&](const Check& check) {
            return check.amount == Amount::Calls && check.claimIn(outline_) == nullptr &&
                   check.verdict() != Verdict::Fail;
        });
        for (Check& check : validation_.checks) {
            progress.check();
            if (check.verdict() == Verdict::Fail && !check.isSum(outline_)) {
                check.suggestion = suggestionFor(check);
            }
        }
        validation_.focus = focusOf(outline_, validation_, totals_, tolerances_);
        return std::move(validation_);
    }

private:
    using Figures = demand::Calculator::Figures;

    void addCheck(std::optional<Amount> amount, std::size_t subject) {
        Check& check = validation_.checks.emplace_back(
            Check{amount, subject, amount ? tolerances_[*amount] : 0});
        if (const demand::Claim* claim = check.claimIn(outline_)) {
            check.tolerance = claim->tolerance.value_or(check.tolerance);
        }
    }

    Figures figuresOf(const RunEvidence& run, const RankEvidence& rank) const {
        Scope inputs = run.inputs;
        inputs.set(outline_.ownRank, rank.rank);
        return calculator_.at(inputs);
    }

    std::optional<Pair> pairOf(std::size_t at, Amount amount, const RankEvidence& rank,
                               const Figures& figures) const {
        // Of getting into the library or a wrapper, and out again.
        constexpr double accessesOfMark = 110;
        constexpr double accessesOfMessage = 200;
        constexpr double bytesOfRounding = 256;
        const auto& [measured, marks] = rank.blocks[at];
        const double asserted = figures.ofCall(at)[amount].value;
        const double calls = measured[Amount::Calls].value_or(0);
        if (amount == Amount::Calls) {
            const double passes = Evidence::passesOf(rank.blocks[outline_.blocks[at].parent]);
            return passes > 0 ? std::optional(Pair{asserted, calls / passes}) : std::nullopt;
        }
        if (calls == 0 || !measured[amount]) {
            return std::nullopt;
        }
        if (amount == Amount::Memory) {
            return Pair{asserted, *measured[amount], bytesOfRounding};
        }
        const double added = amount == Amount::Loads || amount == Amount::Stores
                                 ? (accessesOfMark * marks) +
                                       (accessesOfMessage * measured[Amount::Messages].value_or(0))
                                 : 0;
        return Pair{asserted, *measured[amount] / calls, added / calls, calls};
    }

    std::optional<Pair> pairOf(const Check& check, const RankEvidence& rank,
                               const Figures& figures) const {
        if (check.amount) {
            return pairOf(check.subject, *check.amount, rank, figures);
        }
        const std::string& name = outline_.derived[check.subject].name;
        const auto value = rank.derived.find(name);
        return value ? std::optional(Pair{figures.parameters().find(name).value_or(NAN), *value})
                     : std::nullopt;
    }

    void addToTotals(const RankEvidence& rank, const Figures& figures) {
        for (std::size_t at = 0; at < rank.blocks.size(); ++at) {
            for (const Amount amount : demand::workAmounts) {
                if (auto pair = pairOf(at, amount, rank, figures)) {
                    pair->asserted = std::isnan(pair->asserted) ? 0 : pair->asserted;
                    totals_.back().measured[at][amount] += pair->measured * pair->calls;
                    totals_.back().gap[at][amount] -= pair->gap() * pair->calls;
                }
            }
        }
    }

    void compare(const RunEvidence& run, const RankEvidence& rank) {
        const Figures figures = figuresOf(run, rank);
        if (const auto broken = figures.brokenCondition()) {
            throw InputError(
                outline_.conditions[*broken].place,
                fmt::format("this does not hold in the run with {}", describe(run.inputs)),
                "correct the condition, or leave out that run");
        }
        addToTotals(rank, figures);
        for (Check& check : validation_.checks) {
            const auto pair = pairOf(check, rank, figures);
            if (!pair || (check.isSum(outline_) && !std::isfinite(pair->asserted))) {
                continue;
            }
            if (!std::isfinite(pair->asserted)) {
                throw InputError(
                    check.placeIn(outline_),
                    fmt::format("this formula has no value with {}", describe(run.inputs)),
                    "keep it from dividing by zero, or from taking the logarithm of that");
            }
            const Comparison own{totals_.size() - 1, rank.rank, pair->asserted, pair->measured,
                                 pair->error()};
            if (check.comparisons.empty() || check.comparisons.back().run != own.run) {
                check.comparisons.push_back(own);
            } else if (std::abs(own.error) > std::abs(check.comparisons.back().error)) {
                check.comparisons.back() = own;
            }
        }
    }

    std::optional<Expression> suggestionFor(const Check& check) const {
        constexpr std::size_t mostRanksOfRun = 16;
        std::vector<Sighting> sightings;
        for (const RunEvidence& run : evidence_.runs) {
            const std::size_t stride = ((run.ranks.size() - 1) / mostRanksOfRun) + 1;
            for (std::size_t at = 0; at < run.ranks.size(); at += stride) {
                const Figures figures = figuresOf(run, run.ranks[at]);
                if (const auto pair = pairOf(check, run.ranks[at], figures)) {
                    sightings.push_back(
                        {figures.parameters(), pair->measured,
                         pair->slack + ((check.tolerance + 1e-9) * std::abs(pair->measured))});
                }
            }
        }
        if (std::ranges::all_of(sightings, [](const Sighting& one) { return one.value == 0; })) {
            return check.amount == Amount::Iterations ? std::nullopt
                                                      : std::optional(Expression::number(0));
        }
        std::vector<std::string> names = outline_.parameters();
        names.resize(check.amount ? names.size() : outline_.inputs.size() + check.subject);
        const demand::Claim* claim = check.claimIn(outline_);
        return suggestFormula(claim != nullptr ? claim->formula : Expression::number(1), names,
                              sightings);
    }

    const Evidence& evidence_;
    const Outline& outline_;
    Tolerances tolerances_;
    demand::Calculator calculator_;
    Validation validation_;
    std::vector<RunTotals> totals_;
};

} // namespace

// Loads and stores depend on the compiler, which may keep a value in a register or spill it.
Tolerances usualTolerances() {
    Tolerances usual;
    usual[Amount::Flops] = 0.02;
    usual[Amount::Memory] = 0.05;
    usual[Amount::Loads] = usual[Amount::Stores] = 0.25;
    return usual;
}

Validation judge(const Evidence& evidence, const Tolerances& tolerances, const Progress& progress) {
    return Judge(evidence, tolerances).run(progress);
}

} // namespace forerun::symbolic
