// Many formulas over the same names, as one list of steps in which what they share is done once.
#pragma once

#include "core/math/expression.h"
#include <array>
#include <map>
#include <span>

namespace forerun {

class Tape {
public:
    /// The place of a value among the results. The inputs come first.
    using Slot = std::uint32_t;

    explicit Tape(const std::vector<std::string>& inputs = {});

    /// Every name in it must be an input, or be defined by now.
    Slot add(const Expression& formula);
    Slot define(const std::string& name, const Expression& formula);

    /// NaN stands for unknown, and spreads to what depends on it. The slope of `ceil` and `floor`
    /// is that of the line through their steps, since their own would hide all growth.
    std::vector<Dual> run(std::span<const Dual> inputs) const;

private:
    struct Step {
        Operation operation = Operation::Number;
        std::uint8_t count = 0; ///< Of the operands.
        std::array<Slot, 3> operands{};
        double number = 0;

        auto operator<=>(const Step&) const = default;
    };

    std::size_t inputs_;
    std::vector<Step> steps_;
    std::map<Step, Slot> slotOfStep_;
    std::map<std::string, Slot> slotOfName_;
};

} // namespace forerun
