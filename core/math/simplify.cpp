// Brings an expression into a sum of terms, each a number times powers, and writes that out again.
// Products of sums are not multiplied out, so the result is never much longer than the input.
#include "core/math/arithmetic.h"
#include <utility>

namespace forerun {
namespace {

struct Factor {
    Expression base;
    double exponent = 1;

    bool operator==(const Factor&) const = default;
};

struct Term {
    double coefficient = 1;
    std::vector<Factor> factors;
};

using Terms = std::vector<Term>;

Terms termsOf(const Expression& expression);

Terms opaque(const Expression& expression) {
    return {Term{1, {{expression}}}};
}

Terms constant(double value) {
    return value == 0 ? Terms() : Terms{Term{value}};
}

Expression productOf(const Term& term) {
    std::optional<Expression> above;
    std::optional<Expression> below;
    if (std::abs(term.coefficient) != 1) {
        above = Expression::number(term.coefficient);
    }
    for (const auto& [base, exponent] : term.factors) {
        Expression power =
            std::abs(exponent) == 1 ? base : pow(base, Expression::number(std::abs(exponent)));
        auto& side = exponent > 0 ? above : below;
        if (!above && exponent > 0 && term.coefficient < 0) {
            power = -power;
        }
        side = side ? *side * power : power;
    }
    const Expression numerator = above.value_or(Expression::number(term.coefficient));
    return below ? numerator / *below : numerator;
}

Expression sumOf(const Terms& terms) {
    std::optional<Expression> sum;
    for (const Term& term : terms) {
        if (!sum) {
            sum = productOf(term);
        } else if (term.coefficient < 0) {
            sum = *sum - productOf({-term.coefficient, term.factors});
        } else {
            sum = *sum + productOf(term);
        }
    }
    return sum.value_or(Expression::number(0));
}

Terms added(Terms sum, const Terms& more, double sign) {
    for (const Term& term : more) {
        const auto like = std::ranges::find_if(sum, [&](const Term& other) {
            return std::ranges::is_permutation(other.factors, term.factors);
        });
        if (like == sum.end()) {
            sum.push_back({sign * term.coefficient, term.factors});
        } else {
            like->coefficient += sign * term.coefficient;
        }
    }
    std::erase_if(sum, [](const Term& term) { return term.coefficient == 0; });
    return sum;
}

// Zero stays a factor here, so that dividing by it remains visible.
Term asOneTerm(const Terms& terms) {
    return terms.size() == 1 ? terms.front() : Term{1, {{sumOf(terms)}}};
}

Terms multiplied(const Terms& left, const Terms& right, double rightExponent) {
    if (left.empty() || (right.empty() && rightExponent > 0)) {
        return {};
    }
    Term product = asOneTerm(left);
    const Term other = asOneTerm(right);
    product.coefficient = rightExponent > 0 ? product.coefficient * other.coefficient
                                            : product.coefficient / other.coefficient;
    for (const auto& [base, exponent] : other.factors) {
        const auto like = std::ranges::find(product.factors, base, &Factor::base);
        if (like == product.factors.end()) {
            product.factors.push_back({base, exponent * rightExponent});
        } else {
            like->exponent += exponent * rightExponent;
        }
    }
    std::erase_if(product.factors, [](const Factor& factor) { return factor.exponent == 0; });
    return {product};
}

Terms raised(const Expression& base, double exponent) {
    if (exponent == 0) {
        return constant(1);
    }
    // (a * b)^n is a^n * b^n for whole n only: the square root of x^2 is not x.
    if (exponent != std::floor(exponent)) {
        return {Term{1, {{base, exponent}}}};
    }
    Term term = asOneTerm(termsOf(base));
    term.coefficient = std::pow(term.coefficient, exponent);
    for (Factor& factor : term.factors) {
        factor.exponent *= exponent;
    }
    return {term};
}

// Before a step, a rounding error is no longer small: ceil(0.1 * 30) is not ceil(30 / 10).
bool hasSteps(Operation operation) {
    return operation == Operation::Ceil || operation == Operation::Floor ||
           operation == Operation::Mod ||
           (operation >= Operation::Equal && operation <= Operation::GreaterOrEqual);
}

Terms termsOfCall(const Expression& call) {
    std::vector<Expression> operands;
    for (const Expression& operand : call.operands()) {
        operands.push_back(hasSteps(call.operation()) ? operand : simplify(operand));
    }
    const Expression result = Expression::apply(call.operation(), operands);
    if (const auto value = evaluate(result, {}); value && std::isfinite(*value)) {
        return constant(*value);
    }
    if (call.operation() == Operation::If &&
        (operands[0].literal() || operands[1] == operands[2])) {
        return termsOf(operands[operands[0].literal() == 0.0 ? 2 : 1]);
    }
    if (call.operation() == Operation::Power) {
        if (const auto exponent = operands[1].literal()) {
            return raised(operands[0], *exponent);
        }
    }
    return opaque(result);
}

Terms gather(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands();
    switch (expression.operation()) {
    case Operation::Number:
        return constant(expression.literal().value_or(0));
    case Operation::Name:
        return opaque(expression);
    case Operation::Negate:
        return added({}, termsOf(operands[0]), -1);
    case Operation::Add:
        return added(termsOf(operands[0]), termsOf(operands[1]), 1);
    case Operation::Subtract:
        return added(termsOf(operands[0]), termsOf(operands[1]), -1);
    case Operation::Multiply:
        return multiplied(termsOf(operands[0]), termsOf(operands[1]), 1);
    case Operation::Divide:
        return multiplied(termsOf(operands[0]), termsOf(operands[1]), -1);
    default:
        return termsOfCall(expression);
    }
}

// An infinite number cannot be written in a formula, so what would overflow is left as it is.
Terms termsOf(const Expression& expression) {
    const Terms terms = gather(expression);
    const bool finite = std::ranges::all_of(
        terms, [](const Term& term) { return std::isfinite(term.coefficient); });
    return finite ? terms : opaque(expression);
}

/// Nothing if there would be very many.
std::optional<Terms> multipliedOut(const Terms& terms) {
    constexpr std::size_t mostTerms = 200;
    Terms sum;
    for (const Term& term : terms) {
        Terms product{{term.coefficient}};
        for (const Factor& factor : term.factors) {
            const Operation operation = factor.base.operation();
            const auto parts = factor.exponent == 1 && (operation == Operation::Add ||
                                                        operation == Operation::Subtract)
                                   ? multipliedOut(termsOf(factor.base))
                                   : Terms{{1, {factor}}};
            if (!parts || sum.size() + (parts->size() * product.size()) > mostTerms) {
                return std::nullopt;
            }
            for (const Term& before : std::exchange(product, {})) {
                for (const Term& part : *parts) {
                    product = added(std::move(product), multiplied({before}, {part}, 1), 1);
                }
            }
        }
        sum = added(std::move(sum), product, 1);
    }
    return sum;
}

/// With the factor that all terms have taken out of them.
Expression withCommonFactor(Terms terms) {
    Term common{1, terms.size() > 1 ? terms.front().factors : std::vector<Factor>()};
    for (const Term& term : terms) {
        std::erase_if(common.factors, [&](const Factor& factor) {
            return std::ranges::count(term.factors, factor) == 0;
        });
    }
    for (Term& term : terms) {
        std::erase_if(term.factors, [&](const Factor& factor) {
            return std::ranges::count(common.factors, factor) > 0;
        });
    }
    common.factors.push_back({sumOf(terms)});
    return productOf(common);
}

} // namespace

Expression simplify(const Expression& expression) {
    return sumOf(termsOf(expression));
}

Expression shortest(const Expression& expression) {
    const Terms terms = termsOf(expression);
    Expression best = sumOf(terms);
    best = toString(expression).size() < toString(best).size() ? expression : best;
    if (const auto expanded = multipliedOut(terms);
        expanded && std::ranges::all_of(*expanded, [](const Term& term) {
            return std::isfinite(term.coefficient);
        })) {
        for (const Expression& other : {sumOf(*expanded), withCommonFactor(*expanded)}) {
            best = toString(other).size() < toString(best).size() ? other : best;
        }
    }
    return best;
}

} // namespace forerun
