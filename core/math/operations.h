// What each operation of a formula does, in dual numbers.
#pragma once

#include "core/math/expression.h"
#include <limits>
#include <numbers>
#include <stdexcept>

namespace forerun {

inline constexpr Dual undefinedDual{std::numeric_limits<double>::quiet_NaN()};

inline Dual truthOf(bool holds) {
    return {holds ? 1.0 : 0.0};
}

inline Dual applyUnary(Operation operation, Dual a) {
    const double x = a.value;
    switch (operation) {
    case Operation::Negate:
        return -a;
    case Operation::Abs:
        return x < 0 ? -a : a;
    case Operation::Ceil:
        return {std::ceil(x)};
    case Operation::Floor:
        return {std::floor(x)};
    case Operation::Exp:
        return {std::exp(x), chain(std::exp(x), a.slope)};
    case Operation::Log:
        return {std::log(x), chain(1 / x, a.slope)};
    case Operation::Log10:
        return {std::log10(x), chain(std::numbers::log10e / x, a.slope)};
    case Operation::Log2:
        return {std::log2(x), chain(std::numbers::log2e / x, a.slope)};
    case Operation::Sqrt:
        return {std::sqrt(x), chain(0.5 / std::sqrt(x), a.slope)};
    default:
        throw std::logic_error("not an operation of one operand");
    }
}

inline Dual applyBinary(Operation operation, Dual a, Dual b) {
    // Comparisons, min and max would otherwise hide an undefined operand.
    if (std::isnan(a.value) || std::isnan(b.value)) {
        return undefinedDual;
    }
    switch (operation) {
    case Operation::Or:
        return truthOf(a.value != 0 || b.value != 0);
    case Operation::And:
        return truthOf(a.value != 0 && b.value != 0);
    case Operation::Equal:
        return truthOf(a.value == b.value);
    case Operation::NotEqual:
        return truthOf(a.value != b.value);
    case Operation::Less:
        return truthOf(a.value < b.value);
    case Operation::LessOrEqual:
        return truthOf(a.value <= b.value);
    case Operation::Greater:
        return truthOf(a.value > b.value);
    case Operation::GreaterOrEqual:
        return truthOf(a.value >= b.value);
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Power:
        return pow(a, b);
    case Operation::Max:
        return a.value >= b.value ? a : b;
    case Operation::Min:
        return a.value <= b.value ? a : b;
    case Operation::Mod:
        return a - b * Dual{std::floor(a.value / b.value)};
    default:
        throw std::logic_error("not an operation of two operands");
    }
}

} // namespace forerun
