#include "core/math/tape.h"

#include "core/math/operations.h"

namespace forerun {

Tape::Tape(const std::vector<std::string>& inputs) : inputs_(inputs.size()) {
    for (Slot slot = 0; const std::string& name : inputs) {
        slotOfName_[name] = slot++;
    }
}

Tape::Slot Tape::add(const Expression& formula) {
    if (formula.operation() == Operation::Name) {
        return slotOfName_.at(formula.spelling());
    }
    Step step{.operation = formula.operation(), .number = formula.literal().value_or(0)};
    for (const Expression& operand : formula.operands()) {
        step.operands.at(step.count++) = add(operand);
    }
    const auto [entry, isNew] = slotOfStep_.try_emplace(step, inputs_ + steps_.size());
    if (isNew) {
        steps_.push_back(step);
    }
    return entry->second;
}

Tape::Slot Tape::define(const std::string& name, const Expression& formula) {
    const Slot slot = add(formula);
    return slotOfName_[name] = slot;
}

std::vector<Dual> Tape::run(std::span<const Dual> inputs) const {
    std::vector<Dual> values(inputs_ + steps_.size());
    auto next = std::ranges::copy(inputs, values.begin()).out;
    for (const auto& [operation, count, operands, number] : steps_) {
        const Dual first = values[operands[0]];
        if (count == 0) {
            *next++ = {number};
        } else if (operation == Operation::Ceil || operation == Operation::Floor) {
            *next++ = {applyUnary(operation, first).value, first.slope};
        } else if (operation == Operation::If) {
            *next++ = std::isnan(first.value) ? first : values[operands[first.value != 0 ? 1 : 2]];
        } else {
            *next++ = count == 1 ? applyUnary(operation, first)
                                 : applyBinary(operation, first, values[operands[1]]);
        }
    }
    return values;
}

} // namespace forerun
