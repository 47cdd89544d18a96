// The one formula language: an immutable tree that is parsed, printed, simplified, evaluated and
// differentiated. docs/formulas.md describes it for users.
#pragma once

#include "core/base/units.h"
#include "core/math/dual.h"
#include "core/math/scope.h"

#include <cstdint>
#include <memory>
#include <stdexcept>

namespace forerun {

enum class Operation : std::uint8_t {
    Number,
    Name,
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Power,
    Abs,
    Ceil,
    Exp,
    Floor,
    If,
    Log,
    Log10,
    Log2,
    Max,
    Min,
    Mod,
    Sqrt,
};

class Expression {
public:
    /// `spelling` keeps a unit ("2min") for printing.
    static Expression number(double value, Dimension of = dimension::none,
                             std::string spelling = {});
    static Expression name(std::string text);
    static Expression apply(Operation operation, std::vector<Expression> operands);

    Operation operation() const;
    const std::vector<Expression>& operands() const;
    /// The value of a `Number`, and nothing for any other expression.
    std::optional<double> literal() const;
    /// The name of a `Name`, or the spelling of a `Number` with a unit.
    const std::string& spelling() const;
    int depth() const;

    /// The distinct names in it, in order of appearance.
    std::vector<std::string> names() const;
    /// What its units add up to. Names have no declared unit, so they may leave this open.
    std::optional<Dimension> dimension() const;

    /// Equal in structure and values; "60" equals "1min".
    bool operator==(const Expression& other) const;

private:
    struct Node;
    explicit Expression(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

    std::shared_ptr<const Node> node_;
};

class SyntaxError : public std::runtime_error {
public:
    SyntaxError(std::size_t at, const std::string& problem, std::string whatToDo)
        : std::runtime_error(problem), offset(at), remedy(std::move(whatToDo)) {}

    std::size_t offset; ///< In bytes from the start of the formula.
    std::string remedy;
};

/// Throws `SyntaxError`.
Expression parseExpression(std::string_view text);
/// Text with the fewest parentheses that parses to the same tree.
std::string toString(const Expression& expression);

/// Nothing if the result depends on a name that `scope` lacks. It may be infinite or NaN.
std::optional<double> evaluate(const Expression& expression, const Scope& scope);
/// The value together with its slope along `name`.
std::optional<Dual> evaluateWithSlope(const Expression& expression, const Scope& scope,
                                      std::string_view name);

/// Folds constants, and gathers like terms and factors. Keeps the value wherever it was finite.
Expression simplify(const Expression& expression);
/// The same, or with its sums multiplied out, whichever is shorter to write.
Expression shortest(const Expression& expression);
/// The simplified derivative along `name`. Steps, as of `floor`, count as flat.
Expression differentiate(const Expression& expression, std::string_view name);

} // namespace forerun
