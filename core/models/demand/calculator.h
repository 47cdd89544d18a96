// The numbers of an outline at some values of its inputs, in a microsecond or so.
#pragma once

#include "core/math/tape.h"
#include "core/models/demand/outline.h"

namespace forerun::demand {

/// With slopes along one input. NaN stands for unknown.
using Work = ByAmount<Dual>;

class Calculator {
public:
    class Figures {
    public:
        /// `block` must be one that the calculator was made for.
        Work ofCall(std::size_t block) const { return workIn(calculator_->blocks_[block].ofCall); }
        Work inAll(std::size_t block = 0) const {
            return workIn(calculator_->blocks_[block].inAll);
        }
        /// One where the outline has no such input.
        Dual ranks() const { return calculator_->ranks_ ? values_[*calculator_->ranks_] : Dual{1}; }
        /// The inputs and the derived parameters that are known.
        Scope parameters() const;
        /// The place of the first condition that does not hold.
        std::optional<std::size_t> brokenCondition() const;

    private:
        friend class Calculator;
        Work workIn(const ByAmount<Tape::Slot>& slots) const;

        const Calculator* calculator_ = nullptr;
        std::vector<Dual> values_;
    };

    /// For the program and those blocks; without a list, for all.
    explicit Calculator(const Outline& outline,
                        const std::optional<std::vector<std::size_t>>& blocks = {});

    /// The result must not outlive this.
    Figures at(const Scope& arguments, std::string_view along = {}) const;

private:
    struct Slots {
        ByAmount<Tape::Slot> ofCall;
        ByAmount<Tape::Slot> inAll;
    };

    std::vector<std::string> inputs_;
    Tape tape_;
    std::vector<std::pair<std::string, Tape::Slot>> parameters_;
    std::vector<Tape::Slot> conditions_;
    std::optional<Tape::Slot> ranks_;
    std::vector<Slots> blocks_;
};

/// The amounts of `work` that are known, and then the outline's quantities for them.
Scope resultsOf(const Outline& outline, Scope parameters, const Work& work);

} // namespace forerun::demand
