#include "core/math/formula_field.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

bool spellsNonFinite(std::string_view text) {
    constexpr std::string_view signAndDot = "+-.";
    text.remove_prefix(std::min(text.find_first_not_of(signAndDot), text.size()));
    const std::string word = lowerCase(text);
    return word == "inf" || word == "infinity" || word == "nan";
}

} // namespace

Expression readFormula(const Field& field) {
    const std::string& text = field.text();
    if (const auto number = parseNumber(text)) {
        return Expression::number(*number);
    }
    try {
        return parseExpression(text);
    } catch (const SyntaxError& error) {
        // "1h 30min" is a time but no formula.
        if (const auto seconds = parseQuantity(text, dimension::time)) {
            return parseExpression(exactQuantity(*seconds, dimension::time));
        }
        field.fail(fmt::format("in {}, at column {} of {}: {}", field.label(),
                               characterCount(text.substr(0, error.offset)) + 1, inQuotes(text),
                               error.what()),
                   error.remedy);
    }
}

Expression readAmountFormula(const Field& field, Dimension of) {
    const auto refuse = [&](std::string_view reason, std::string_view remedy) {
        field.fail(
            fmt::format("{} is {}, which is {}", field.label(), inQuotes(field.text()), reason),
            std::string(remedy));
    };
    constexpr std::string_view finiteRemedy =
        "write zero or more, or leave it out if it is unknown";
    if (spellsNonFinite(field.text())) {
        refuse("not finite", finiteRemedy);
    }
    Expression formula = readFormula(field);
    if (const auto own = formula.dimension(); own && own != dimension::none && own != of) {
        refuse(fmt::format("{}, not {}", describe(*own), describe(of)), howToWrite(of));
    }
    if (const auto value = evaluate(formula, {}); value && (!std::isfinite(*value) || *value < 0)) {
        refuse(std::isfinite(*value) ? "negative" : "not finite", finiteRemedy);
    }
    return formula;
}

Tree toTree(const Expression& formula) {
    return Tree::numberOrText(toString(formula));
}

} // namespace forerun
