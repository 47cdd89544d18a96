#include "core/base/text.h"
#include "core/math/grammar.h"

#include <fmt/format.h>

namespace forerun {
namespace {

const grammar::Infix* infixOf(const Expression& expression) {
    const auto* found =
        std::ranges::find(grammar::infixes, expression.operation(), &grammar::Infix::operation);
    return found == grammar::infixes.end() ? nullptr : found;
}

int precedenceOf(const Expression& expression) {
    if (const grammar::Infix* infix = infixOf(expression)) {
        return infix->precedence;
    }
    const bool hasSign = expression.operation() == Operation::Negate ||
                         std::signbit(expression.literal().value_or(0));
    return hasSign ? grammar::Sign : grammar::Atom;
}

std::string printOperand(const Expression& operand, int least) {
    return precedenceOf(operand) >= least ? toString(operand) : "(" + toString(operand) + ")";
}

std::string printInfix(const grammar::Infix& infix, const std::vector<Expression>& operands) {
    if (infix.precedence == grammar::Exponent) {
        return fmt::format("{}^{}", printOperand(operands[0], grammar::Atom),
                           printOperand(operands[1], grammar::Exponent));
    }
    return fmt::format("{} {} {}", printOperand(operands[0], infix.precedence), infix.symbol,
                       printOperand(operands[1], infix.precedence + 1));
}

std::string printCall(const Expression& call) {
    std::vector<std::string> arguments;
    for (const Expression& operand : call.operands()) {
        arguments.push_back(toString(operand));
    }
    const auto* function =
        std::ranges::find(grammar::functions, call.operation(), &grammar::Function::operation);
    return fmt::format("{}({})", function->name, join(arguments, ", "));
}

} // namespace

std::string toString(const Expression& expression) {
    if (!expression.spelling().empty()) {
        return expression.spelling();
    }
    if (const auto value = expression.literal()) {
        return exactNumber(*value);
    }
    if (expression.operation() == Operation::Negate) {
        return "-" + printOperand(expression.operands()[0], grammar::Exponent);
    }
    const grammar::Infix* infix = infixOf(expression);
    return infix != nullptr ? printInfix(*infix, expression.operands()) : printCall(expression);
}

} // namespace forerun
