// Evaluation is always in dual numbers, so that a value and its slope cannot disagree.
#include "core/math/expression.h"
#include "core/math/operations.h"

namespace forerun {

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
                   ? undefinedDual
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
