#include "core/models/symbolic/symbolic_model.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/models/allocation_scope.h"
#include "core/models/demand/outline_format.h"
#include "core/models/demand/sums.h"
#include "core/models/stored_text.h"
#include "core/workflow/workflow.h"
#include <fmt/format.h>

namespace forerun {
namespace {

using symbolic::Verdict;

std::vector<std::size_t> mainLoopsOf(const demand::Outline& outline) {
    std::vector<std::size_t> loops;
    for (std::size_t at = 0; at < outline.blocks.size(); ++at) {
        if (outline.blocks[at].kind == demand::Block::Kind::MainLoop) {
            loops.push_back(at);
        }
    }
    return loops;
}

} // namespace

SymbolicModel::SymbolicModel(demand::Outline outline, symbolic::Validation validation,
                             Sources sources)
    : outline_(std::move(outline)), validation_(std::move(validation)),
      sources_(std::move(sources)), mainLoops_(mainLoopsOf(outline_)),
      calculator_(outline_, mainLoops_) {
    for (const demand::Amount amount : demand::workAmounts) {
        isClaimed_[amount] = outline_.claims(amount);
    }
    for (const std::string& input : outline_.inputs) {
        auto& [least, most] = checkedRanges_.emplace_back(INFINITY, -INFINITY);
        for (const Scope& run : validation_.runs) {
            least = std::min(least, run.find(input).value());
            most = std::max(most, run.find(input).value());
        }
    }
}

ModelPointer SymbolicModel::load(const Field& payload) {
    payload.allowOnly({"inputs", "ranks", "own_rank", "derived", "requires", "quantities",
                       "program", "validation", "sources"});
    demand::Outline outline = demand::readOutline(payload);
    const auto checked = payload.find("validation");
    symbolic::Validation validation =
        checked ? symbolic::readValidation(*checked, outline) : symbolic::Validation();
    Sources sources;
    for (const Field& entry : payload.entriesOf("sources")) {
        sources[entry.key()] = readStoredText(entry);
    }
    return std::make_shared<SymbolicModel>(std::move(outline), std::move(validation),
                                           std::move(sources));
}

Tree SymbolicModel::payload() const {
    Tree sources = Tree::map();
    for (const auto& [file, text] : sources_) {
        sources.set(file, storedText(text));
    }
    Tree tree = toTree(outline_);
    tree.setIfAny("validation", toTree(validation_));
    tree.setIfAny("sources", std::move(sources));
    return tree;
}

std::vector<std::string> SymbolicModel::parameters() const {
    std::vector<std::string> names = outline_.inputs;
    std::erase(names, builtin::cores);
    std::erase(names, builtin::nodes);
    return names;
}

std::string SymbolicModel::summary() const {
    return fmt::format("the counts of {}, in {}", printable(outline_.name()),
                       counted(outline_.blocks.size(), "block"));
}

std::vector<std::string> SymbolicModel::caveats() const {
    std::vector<std::string> sentences;
    if (validation_.runs.empty()) {
        sentences.emplace_back("Its formulas have not been checked against a run.");
    }
    if (const std::size_t failed = validation_.count(Verdict::Fail, outline_); failed > 0) {
        sentences.push_back(
            fmt::format("{} failed when it was checked.", counted(failed, "assertion")));
    }
    if (const std::size_t open = validation_.count(Verdict::NotMeasured, outline_); open > 0) {
        sentences.push_back(fmt::format("{} could not be measured.", counted(open, "assertion")));
    }
    for (const demand::Amount amount : demand::workAmounts) {
        if (const symbolic::Check* total = validation_.checkOf(0, amount);
            total != nullptr && total->verdict() == Verdict::Fail) {
            sentences.push_back(fmt::format("Its total of {} was {} off.", nameOf(amount),
                                            symbolic::errorText(total->worst()->error)));
        }
    }
    return sentences;
}

std::string SymbolicModel::whyTimeIsUnknown(const demand::Calculator::Figures& figures,
                                            const Scope& scope) const {
    if (std::ranges::any_of(outline_.inputs,
                            [&](const std::string& name) { return !scope.find(name); })) {
        return whyUnknown(outline_.inputs, scope);
    }
    if (const auto broken = figures.brokenCondition()) {
        return "the program runs only where " + toString(outline_.conditions[*broken].formula);
    }
    const demand::Work work = figures.inAll();
    for (const demand::Amount amount : demand::workAmounts) {
        if (const double value = work[amount].value; isClaimed_[amount] && !isSoundAmount(value)) {
            throw InputError(
                {}, fmt::format("the model's {} come to {}", nameOf(amount), formatNumber(value)),
                "give values that the program could run with");
        }
    }
    if (figures.ranks().value < 1 || figures.ranks().value > 1e9) {
        throw InputError(
            {},
            fmt::format("{} is {}", inQuotes(outline_.ranks), formatNumber(figures.ranks().value)),
            "give a count of ranks");
    }
    return isClaimed_[demand::Amount::Flops] || isClaimed_[demand::Amount::Loads]
               ? ""
               : "the program asserts neither flops nor loads";
}

Prediction SymbolicModel::predict(const Scope& arguments, const Allocation& allocation) const {
    constexpr double doubtOfMemory = 0.05;
    const Scope scope = withAllocation(arguments, allocation);
    const auto figures = calculator_.at(scope);
    Prediction prediction{.source = whyTimeIsUnknown(figures, scope)};
    if (!prediction.source.empty()) {
        return prediction;
    }
    const demand::Work work = figures.inAll();
    const demand::Tariff tariff(allocation, figures.ranks(), work[demand::Amount::Memory].value);
    const double seconds = tariff.secondsOf(work).value;
    const double doubt = tariff.spread();
    prediction.time = Distribution::observed(seconds, doubt, seconds).ofWhichDoubt(doubt);
    if (isClaimed_[demand::Amount::Memory]) {
        const double bytes = work[demand::Amount::Memory].value *
                             std::ceil(figures.ranks().value / allocation.nodes);
        prediction.memory = Distribution::observed(bytes, doubtOfMemory, bytes);
    }
    if (mainLoops_.size() == 1) {
        const demand::Work loop = figures.inAll(mainLoops_.front());
        const double share =
            tariff.secondsOf(loop).value / loop[demand::Amount::Iterations].value / seconds;
        prediction.iterationShare = share > 0 && share <= 1 ? std::optional(share) : std::nullopt;
    }
    for (std::size_t at = 0; const auto& [least, most] : checkedRanges_) {
        const double value = *scope.find(outline_.inputs[at++]);
        prediction.extrapolated =
            prediction.extrapolated || (least <= most && (value < least || value > most));
    }
    prediction.source = allocation.machine.processor ? "its counts and the machine's processor"
                                                     : "its counts and a usual processor";
    return prediction;
}

Scope SymbolicModel::sensitivities(const Scope& arguments, const Allocation& allocation) const {
    const Scope scope = withAllocation(arguments, allocation);
    if (!whyTimeIsUnknown(calculator_.at(scope), scope).empty()) {
        return {};
    }
    Scope slopes;
    for (const std::string& name : namesWithAllocation(*this)) {
        const auto figures = calculator_.at(scope, name);
        const demand::Work work = figures.inAll();
        slopes.set(name, demand::Tariff(allocation, figures.ranks(),
                                        work[demand::Amount::Memory].value, name)
                             .secondsOf(work)
                             .slope);
    }
    return slopes;
}

Scope SymbolicModel::demands(const Scope& arguments, const Allocation& allocation) const {
    const auto figures = calculator_.at(withAllocation(arguments, allocation));
    return demand::resultsOf(outline_, figures.parameters(), figures.inAll());
}

std::optional<double> SymbolicModel::ranks(const Scope& arguments) const {
    return arguments.find(outline_.ranks);
}

std::optional<Equations> SymbolicModel::equations(Readership /*readership*/) const {
    Equations equations{"What one rank does in a run. Memory is in bytes.", outline_.inputs};
    for (const auto& [name, claim] : outline_.derived) {
        equations.steps.push_back({name, claim.formula});
    }
    std::vector<std::string> known = outline_.parameters();
    const auto add = [&](std::string_view name, const Expression& formula) {
        if (std::ranges::all_of(formula.names(), [&](const std::string& used) {
                return std::ranges::count(known, used) > 0;
            })) {
            equations.results.push_back({known.emplace_back(name), formula});
        }
    };
    const demand::BlockSums program = demand::sumsOf(outline_).front();
    for (const demand::Amount amount : demand::workAmounts) {
        if (program.inAll[amount]) {
            add(nameOf(amount), shortest(*program.inAll[amount]));
        }
    }
    for (const auto& [name, claim] : outline_.quantities) {
        add(name, claim.formula);
    }
    std::optional<Expression> all;
    for (const demand::Claim& condition : outline_.conditions) {
        all =
            all ? Expression::apply(Operation::And, {*all, condition.formula}) : condition.formula;
    }
    if (all && std::ranges::count(known, "can_run") == 0) {
        add("can_run", *all);
    }
    return equations;
}

} // namespace forerun
