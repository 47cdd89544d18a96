// Evaluation is always in dual numbers, so that a value and its slope cannot disagree.
#include "core/math/expression.h"

#include <limits>
#include <numbers>

namespace forerun {
namespace {

constexpr Dual undefined{std::numeric_limits<double>::quiet_NaN()};

Dual truth(bool holds) {
    return {holds ? 1.0 : 0.0};
}

Dual applyUnary(Operation operation, Dual a) {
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

Dual applyBinary(Operation operation, Dual a, Dual b) {
    // Comparisons, min and max would otherwise hide an undefined operand.
    if (std::isnan(a.value) || std::isnan(b.value)) {
        return undefined;
    }
    switch (operation) {
    case Operation::Or:
        return truth(a.value != 0 || b.value != 0);
    case Operation::And:
        return truth(a.value != 0 && b.value != 0);
    case Operation::Equal:
        return truth(a.value == b.value);
    case Operation::NotEqual:
        return truth(a.value != b.value);
    case Operation::Less:
        return truth(a.value < b.value);
    case Operation::LessOrEqual:
        return truth(a.value <= b.value);
    case Operation::Greater:
        return truth(a.value > b.value);
    case Operation::GreaterOrEqual:
        return truth(a.value >= b.value);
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

} // namespace

std::optional<Dual> evaluateWithSlope(const Expression& expression, const Scope& scope,
                                      std::string_view name) {
    if (const auto value = expression.literal()) {
        return Dual{*value};
    }
    if (expression.operation() == Operation::Name) {
        const auto value = scope.find(expression.spelling());
        const double slope = expression.spelling() == name ? 1 : 0;
        return value ? std::optional(Dual{*value, slope}) : std::nullopt;
    }
    const std::vector<Expression>& operands = expression.operands();
    const auto first = evaluateWithSlope(operands[0], scope, name);
    if (!first) {
        return std::nullopt;
    }
    if (operands.size() == 1) {
        return applyUnary(expression.operation(), *first);
    }
    if (expression.operation() == Operation::If) {
        return std::isnan(first->value)
                   ? undefined
                   : evaluateWithSlope(operands[first->value != 0 ? 1 : 2], scope, name);
    }
    const auto second = evaluateWithSlope(operands[1], scope, name);
    return second ? std::optional(applyBinary(expression.operation(), *first, *second))
                  : std::nullopt;
}

std::optional<double> evaluate(const Expression& expression, const Scope& scope) {
    const auto result = evaluateWithSlope(expression, scope, {});
    return result ? std::optional(result->value) : std::nullopt;
}

} // namespace forerun
