// Precedence climbing over the table in grammar.h.
#include "core/base/text.h"
#include "core/math/grammar.h"

#include <fmt/format.h>

#include <charconv>

namespace forerun {
namespace {

// Every walk over an expression recurses, so this bounds them all.
constexpr int deepestFormula = 500;

class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    Expression whole() {
        Expression result = binary(grammar::Either);
        if (!rest().empty()) {
            fail(fmt::format("unexpected {}", inQuotes(rest())),
                 rest().starts_with(',') ? "write numbers as in 1234.5"
                                         : "join the parts with an operator such as * or +");
        }
        return result;
    }

private:
    [[noreturn]] void fail(const std::string& problem, std::string remedy) const {
        throw SyntaxError(position_, problem, std::move(remedy));
    }

    void limitDepth(int depth) const {
        if (depth > deepestFormula) {
            fail(fmt::format("the formula is more than {} operations deep", deepestFormula),
                 "shorten it");
        }
    }

    std::string_view rest() {
        while (position_ < text_.size() && isSpace(text_[position_])) {
            ++position_;
        }
        return text_.substr(position_);
    }

    bool take(std::string_view symbol) {
        const bool found = rest().starts_with(symbol);
        position_ += found ? symbol.size() : 0;
        return found;
    }

    std::string_view nextWord() {
        const std::string_view text = rest();
        return {text.begin(), std::ranges::find_if_not(text, isNameCharacter)};
    }

    const grammar::Infix* nextInfix() {
        const std::string_view text = rest();
        const auto* found = std::ranges::find_if(
            grammar::infixes, [&](const auto& infix) { return text.starts_with(infix.symbol); });
        return found == grammar::infixes.end() ? nullptr : found;
    }

    Expression binary(int least) {
        limitDepth(++nesting_);
        Expression left = signedOperand();
        for (const auto* infix = nextInfix(); infix != nullptr && infix->precedence >= least;
             infix = nextInfix()) {
            take(infix->symbol);
            const bool groupsRight = infix->precedence == grammar::Exponent;
            const Expression right = binary(infix->precedence + (groupsRight ? 0 : 1));
            left = Expression::apply(infix->operation, {left, right});
            limitDepth(left.depth());
        }
        --nesting_;
        return left;
    }

    Expression signedOperand() {
        if (take("-")) {
            return Expression::apply(Operation::Negate, {binary(grammar::Sign)});
        }
        return take("+") ? binary(grammar::Sign) : operand();
    }

    Expression operand() {
        if (take("(")) {
            Expression inner = binary(grammar::Either);
            close();
            return inner;
        }
        if (rest().empty()) {
            fail("the formula ends too early", "add a number or a name");
        }
        if (isDigit(rest().front()) || rest().front() == '.') {
            return number();
        }
        const std::string_view word = nextWord();
        if (word.empty()) {
            fail(fmt::format("unexpected {}", inQuotes(rest())), "put a number or a name here");
        }
        position_ += word.size();
        return rest().starts_with('(') ? call(word) : Expression::name(std::string(word));
    }

    void close() {
        if (!take(")")) {
            fail("a parenthesis is not closed", "add ')'");
        }
    }

    Expression number() {
        const std::string_view text = rest();
        double value = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
        if (error != std::errc()) {
            fail(fmt::format("{} is not a finite number", inQuotes(text)),
                 "write a number such as 2.5 or 1e-6");
        }
        const std::string_view digits(text.begin(), end);
        position_ += digits.size();
        return nextWord().empty() ? Expression::number(value) : withUnit(value, digits);
    }

    Expression withUnit(double value, std::string_view digits) {
        std::string symbol(nextWord());
        const std::string_view after = rest().substr(symbol.size());
        if (after.starts_with("/s") && (after.size() == 2 || !isNameCharacter(after[2])) &&
            findUnit(symbol + "/s")) {
            symbol += "/s";
        }
        const auto unit = findUnit(symbol);
        if (!unit) {
            fail(fmt::format("{} is not a unit", inQuotes(symbol)),
                 "use ms, s, min, h, d, kB, MB, GB, KiB, MiB or GiB, or put * before a name");
        }
        if (!std::isfinite(value * unit->value)) {
            fail(fmt::format("{}{} is not a finite number", digits, symbol), "use a smaller one");
        }
        position_ += symbol.size();
        return Expression::number(value * unit->value, unit->dimension,
                                  std::string(digits) + symbol);
    }

    Expression call(std::string_view name) {
        const grammar::Function& function = findFunction(name);
        take("(");
        std::vector<Expression> arguments;
        do {
            arguments.push_back(binary(grammar::Either));
        } while (take(","));
        close();
        if (arguments.size() < function.arguments ||
            (arguments.size() > function.arguments && !function.orMore)) {
            fail(
                fmt::format("'{}' is given {}", name, counted(arguments.size(), "argument")),
                fmt::format("give it {}{}", function.arguments, function.orMore ? " or more" : ""));
        }
        if (!function.orMore) {
            return Expression::apply(function.operation, std::move(arguments));
        }
        Expression result = arguments.front();
        for (std::size_t i = 1; i < arguments.size(); ++i) {
            result = Expression::apply(function.operation, {result, arguments[i]});
            limitDepth(result.depth());
        }
        return result;
    }

    const grammar::Function& findFunction(std::string_view name) const {
        std::vector<std::string> known;
        for (const grammar::Function& function : grammar::functions) {
            if (function.name == name) {
                return function;
            }
            known.emplace_back(function.name);
        }
        throw SyntaxError(name.data() - text_.data(),
                          fmt::format("{} is not a function", inQuotes(name)),
                          suggestion(name, known));
    }

    std::string_view text_;
    std::size_t position_ = 0;
    int nesting_ = 0;
};

} // namespace

Expression parseExpression(std::string_view text) {
    return Parser(text).whole();
}

} // namespace forerun
