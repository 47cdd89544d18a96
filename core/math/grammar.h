// How the operators and functions of formulas are written. The parser and the printer share it.
#pragma once

#include "core/math/expression.h"

#include <array>

namespace forerun::grammar {

/// From the loosest binding to the tightest.
enum Precedence : std::uint8_t { Either, Both, Comparison, Sum, Product, Sign, Exponent, Atom };

struct Infix {
    std::string_view symbol;
    Operation operation;
    Precedence precedence;
};

/// A symbol stands before any that it starts with.
inline constexpr auto infixes = std::to_array<Infix>({
    {"||", Operation::Or, Either},
    {"&&", Operation::And, Both},
    {"==", Operation::Equal, Comparison},
    {"!=", Operation::NotEqual, Comparison},
    {"<=", Operation::LessOrEqual, Comparison},
    {">=", Operation::GreaterOrEqual, Comparison},
    {"<", Operation::Less, Comparison},
    {">", Operation::Greater, Comparison},
    {"+", Operation::Add, Sum},
    {"-", Operation::Subtract, Sum},
    {"^", Operation::Power, Exponent},
    {"**", Operation::Power, Exponent},
    {"*", Operation::Multiply, Product},
    {"/", Operation::Divide, Product},
});

struct Function {
    std::string_view name;
    Operation operation;
    std::size_t arguments;
    bool orMore = false;
};

inline constexpr auto functions = std::to_array<Function>({
    {"abs", Operation::Abs, 1},
    {"ceil", Operation::Ceil, 1},
    {"exp", Operation::Exp, 1},
    {"floor", Operation::Floor, 1},
    {"if", Operation::If, 3},
    {"log", Operation::Log, 1},
    {"log10", Operation::Log10, 1},
    {"log2", Operation::Log2, 1},
    {"max", Operation::Max, 2, true},
    {"min", Operation::Min, 2, true},
    {"mod", Operation::Mod, 2},
    {"sqrt", Operation::Sqrt, 1},
});

} // namespace forerun::grammar
