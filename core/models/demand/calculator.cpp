#include "core/models/demand/calculator.h"

#include "core/models/demand/sums.h"
#include <cmath>

namespace forerun::demand {
namespace {

/// One more input, which is never given. No parameter can have this name.
constexpr std::string_view unknownInput = "?";

std::vector<std::string> withUnknown(std::vector<std::string> inputs) {
    inputs.emplace_back(unknownInput);
    return inputs;
}

} // namespace

Calculator::Calculator(const Outline& outline,
                       const std::optional<std::vector<std::size_t>>& blocks)
    : inputs_(withUnknown(outline.inputs)), tape_(inputs_), blocks_(outline.blocks.size()) {
    for (const std::string& input : outline.inputs) {
        parameters_.emplace_back(input, tape_.add(Expression::name(input)));
        ranks_ = input == outline.ranks ? parameters_.back().second : ranks_;
    }
    for (const auto& [name, claim] : outline.derived) {
        parameters_.emplace_back(name, tape_.define(name, claim.formula));
    }
    for (const Claim& condition : outline.conditions) {
        conditions_.push_back(tape_.add(condition.formula));
    }
    const Expression unknown = Expression::name(std::string(unknownInput));
    const std::vector<BlockSums> sums = sumsOf(outline);
    for (std::size_t at = 0; at < sums.size(); ++at) {
        if (at > 0 && blocks && std::ranges::count(*blocks, at) == 0) {
            continue;
        }
        for (const Amount amount : allAmounts) {
            blocks_[at].ofCall[amount] = tape_.add(sums[at].ofCall[amount].value_or(unknown));
            blocks_[at].inAll[amount] = tape_.add(sums[at].inAll[amount].value_or(unknown));
        }
    }
}

Calculator::Figures Calculator::at(const Scope& arguments, std::string_view along) const {
    std::vector<Dual> inputs;
    inputs.reserve(inputs_.size());
    for (const std::string& name : inputs_) {
        inputs.push_back({arguments.find(name).value_or(NAN), name == along ? 1.0 : 0.0});
    }
    Figures figures;
    figures.calculator_ = this;
    figures.values_ = tape_.run(inputs);
    return figures;
}

Work Calculator::Figures::workIn(const ByAmount<Tape::Slot>& slots) const {
    Work work;
    std::ranges::transform(slots.values, work.values.begin(),
                           [&](Tape::Slot slot) { return values_[slot]; });
    return work;
}

Scope Calculator::Figures::parameters() const {
    Scope scope;
    for (const auto& [name, slot] : calculator_->parameters_) {
        if (std::isfinite(values_[slot].value)) {
            scope.set(name, values_[slot].value);
        }
    }
    return scope;
}

std::optional<std::size_t> Calculator::Figures::brokenCondition() const {
    const std::vector<Tape::Slot>& slots = calculator_->conditions_;
    const auto broken =
        std::ranges::find(slots, 0, [&](Tape::Slot slot) { return values_[slot].value; });
    return broken == slots.end() ? std::nullopt
                                 : std::optional<std::size_t>(broken - slots.begin());
}

Scope resultsOf(const Outline& outline, Scope parameters, const Work& work) {
    Scope results;
    const auto add = [&](std::string_view name, double value) {
        if (std::isfinite(value)) {
            results.set(name, value);
            parameters.set(name, value);
        }
    };
    for (const Amount amount : workAmounts) {
        add(nameOf(amount), work[amount].value);
    }
    for (const auto& [name, claim] : outline.quantities) {
        add(name, evaluate(claim.formula, parameters).value_or(NAN));
    }
    return results;
}

} // namespace forerun::demand
