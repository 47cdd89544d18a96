// Formulas as another language writes them.
#pragma once

#include "core/math/grammar.h"
#include <functional>
#include <map>

namespace forerun {

/// What it does not mention is written as in our own formulas.
struct Notation {
    struct Form {
        std::string_view pattern; ///< For fmt, with the operands as its arguments.
        int binds = grammar::Atom;
        /// An operand that binds less tightly than this is put in brackets.
        std::array<int, 3> operandsBind{};
    };

    std::map<Operation, Form> forms;
    std::string_view brackets = "({})";
    std::function<std::string(const std::string& name)> name;
    std::function<std::string(double number)> number;
};

std::string toString(const Expression& expression, const Notation& notation);

} // namespace forerun
