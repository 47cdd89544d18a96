#include "core/base/text.h"
#include "core/math/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

class Printer {
public:
    explicit Printer(const Notation& notation) : notation_(notation) {}

    std::string textOf(const Expression& expression) const {
        if (const auto value = expression.literal()) {
            return notation_.number                ? notation_.number(*value)
                   : expression.spelling().empty() ? exactNumber(*value)
                                                   : expression.spelling();
        }
        if (expression.operation() == Operation::Name) {
            return notation_.name ? notation_.name(expression.spelling()) : expression.spelling();
        }
        if (const Notation::Form* form = formOf(expression)) {
            return filled(*form, expression.operands());
        }
        if (expression.operation() == Operation::Negate) {
            return "-" + operandText(expression.operands()[0], grammar::Exponent);
        }
        const grammar::Infix* infix = infixOf(expression);
        return infix != nullptr ? infixText(*infix, expression.operands()) : callText(expression);
    }

private:
    static const grammar::Infix* infixOf(const Expression& expression) {
        const auto* found =
            std::ranges::find(grammar::infixes, expression.operation(), &grammar::Infix::operation);
        return found == grammar::infixes.end() ? nullptr : found;
    }

    const Notation::Form* formOf(const Expression& expression) const {
        const auto found = notation_.forms.find(expression.operation());
        return found == notation_.forms.end() ? nullptr : &found->second;
    }

    int precedenceOf(const Expression& expression) const {
        if (const Notation::Form* form = formOf(expression)) {
            return form->binds;
        }
        if (const grammar::Infix* infix = infixOf(expression)) {
            return infix->precedence;
        }
        const bool hasSign = expression.operation() == Operation::Negate ||
                             std::signbit(expression.literal().value_or(0));
        return hasSign ? grammar::Sign : grammar::Atom;
    }

    std::string operandText(const Expression& operand, int least) const {
        return precedenceOf(operand) >= least
                   ? textOf(operand)
                   : fmt::format(fmt::runtime(notation_.brackets), textOf(operand));
    }

    std::string filled(const Notation::Form& form, const std::vector<Expression>& operands) const {
        std::array<std::string, 3> texts;
        for (std::size_t at = 0; at < operands.size(); ++at) {
            texts.at(at) = operandText(operands[at], form.operandsBind.at(at));
        }
        return fmt::format(fmt::runtime(form.pattern), texts[0], texts[1], texts[2]);
    }

    std::string infixText(const grammar::Infix& infix,
                          const std::vector<Expression>& operands) const {
        if (infix.precedence == grammar::Exponent) {
            return fmt::format("{}^{}", operandText(operands[0], grammar::Atom),
                               operandText(operands[1], grammar::Exponent));
        }
        return fmt::format("{} {} {}", operandText(operands[0], infix.precedence), infix.symbol,
                           operandText(operands[1], infix.precedence + 1));
    }

    std::string callText(const Expression& call) const {
        std::vector<std::string> arguments;
        for (const Expression& operand : call.operands()) {
            arguments.push_back(textOf(operand));
        }
        const auto* function =
            std::ranges::find(grammar::functions, call.operation(), &grammar::Function::operation);
        return fmt::format("{}({})", function->name, join(arguments, ", "));
    }

    const Notation& notation_;
};

} // namespace

std::string toString(const Expression& expression, const Notation& notation) {
    return Printer(notation).textOf(expression);
}

std::string toString(const Expression& expression) {
    return toString(expression, {});
}

} // namespace forerun
