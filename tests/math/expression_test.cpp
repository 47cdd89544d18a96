// The formula language: values worked by hand, and laws that hold for seeded formulas.
#include "core/math/expression.h"
#include "core/math/grammar.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

#include <cmath>

namespace forerun::test {
namespace {

Expression randomFormula(Dice& dice, int depth) {
    if (depth == 0 || dice.oneIn(6)) {
        return dice.oneIn(2) ? Expression::name(dice.pick({"x", "x", "y"}))
                             : Expression::number(dice.pick({0.0, 0.5, 1.0, 2.0, 3.0, -1.0, -2.5}));
    }
    Operation operation = Operation::Negate;
    std::size_t count = 1;
    if (dice.oneIn(3)) {
        const auto& function = grammar::functions[dice.index(grammar::functions.size())];
        operation = function.operation;
        count = function.arguments;
    } else if (!dice.oneIn(8)) {
        operation = dice.oneIn(3) ? grammar::infixes[dice.index(grammar::infixes.size())].operation
                                  : dice.pick({Operation::Add, Operation::Subtract,
                                               Operation::Multiply, Operation::Divide});
        count = 2;
    }
    std::vector<Expression> operands;
    while (operands.size() < count) {
        operands.push_back(randomFormula(dice, depth - 1));
    }
    return Expression::apply(operation, operands);
}

// Values that are in no simple ratio, so that the point is rarely on a step or a kink.
Scope pointNear(double shift = 0) {
    return {{"x", 1.3718 + shift}, {"y", -0.6173}};
}

double valueNear(const Expression& formula, double shift = 0) {
    return evaluate(formula, pointNear(shift)).value();
}

bool isTameThroughout(const Expression& formula) {
    return std::abs(valueNear(formula)) < 1e6 &&
           std::ranges::all_of(formula.operands(), isTameThroughout);
}

// A symbolic derivative knows no values, so at the edge of a power's domain it may be undefined.
bool touchesADomainEdge(const Expression& formula) {
    const auto& operands = formula.operands();
    if (formula.operation() == Operation::Power || formula.operation() == Operation::Sqrt) {
        const double base = valueNear(operands.front());
        if (base == 0 || (base < 0 && !operands.back().literal())) {
            return true;
        }
    }
    return std::ranges::any_of(operands, touchesADomainEdge);
}

std::string syntaxFaultOf(const std::string& text) {
    try {
        parseExpression(text);
    } catch (const SyntaxError& error) {
        return fmt::format("{}: {}; {}", error.offset, error.what(), error.remedy);
    }
    return "accepted";
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void evaluatesWithTheUsualPrecedence() {
        const std::map<std::string, double> cases{{"1 + 2 * 3", 7},
                                                  {"(1 + 2) * 3", 9},
                                                  {"8 - 3 - 2", 3},
                                                  {"8 / 4 / 2", 1},
                                                  {"2^3^2", 512},
                                                  {"-2^2", -4},
                                                  {"2**-1 * 6", 3},
                                                  {"2 * -n", -8},
                                                  {"1 + 1 == 2", 1},
                                                  {"1 || 0 && 0", 1},
                                                  {"n > 3 && n <= 4", 1},
                                                  {"n != 4", 0},
                                                  {"if(n < 2, 10, 20)", 20},
                                                  {"max(1, n, 2)", 4},
                                                  {"min(7, n)", 4},
                                                  {"mod(-1, n)", 3},
                                                  {"sqrt(n) + log2(n) + log10(100)", 6},
                                                  {"ceil(1.2) + floor(-1.2) + abs(-3)", 3},
                                                  {"exp(0) + log(1)", 1},
                                                  {"2min + 30 s", 150},
                                                  {"1GB / 125MB/s", 8},
                                                  {"1e-1 * 10", 1},
                                                  {"8MB/sqrt(n)", 4e6}};
        for (const auto& [text, value] : cases) {
            const Trace trace(text);
            CHECK_EQUAL(evaluate(parseExpression(text), {{"n", 4}}), value);
        }
    }

    void anUnknownNameIsNotZero() {
        QVERIFY(!evaluate(parseExpression("0 * n"), {}));
        QVERIFY(!evaluate(parseExpression("max(1, n)"), {}));
        QVERIFY(std::isnan(evaluate(parseExpression("max(1, sqrt(-1))"), {}).value()));
        CHECK_EQUAL(evaluate(parseExpression("if(1, 2, n)"), {}), 2);
    }

    void pointsAtASyntaxError() {
        CHECK_CONTAINS(syntaxFaultOf("1 +"), "3: the formula ends too early");
        CHECK_CONTAINS(syntaxFaultOf("(1"), "2: a parenthesis is not closed");
        CHECK_CONTAINS(syntaxFaultOf("1,5"), "1: unexpected ',5'");
        CHECK_CONTAINS(syntaxFaultOf("2n"), "1: 'n' is not a unit");
        CHECK_CONTAINS(syntaxFaultOf("1 + sqtr(2)"),
                       "4: 'sqtr' is not a function; did you mean 'sqrt'");
        CHECK_CONTAINS(syntaxFaultOf("log(1, 2)"), "2 arguments");
        CHECK_CONTAINS(syntaxFaultOf("1e999"), "not a finite number");
    }

    void refusesDepthThatWouldOverflowTheStack() {
        for (const char* part : {"(", "-", "1+", "2^", "abs(", "max(1,"}) {
            std::string text;
            for (int count = 0; count < 100000; ++count) {
                text += part;
            }
            CHECK_CONTAINS(syntaxFaultOf(text + "1"), "deep");
        }
    }

    void printsFewParenthesesAndKeepsUnits() {
        CHECK_EQUAL(toString(parseExpression("((a)+(b*c))-(d-e)")), "a + b * c - (d - e)");
        CHECK_EQUAL(toString(parseExpression("2 min*(a^b)^c")), "2min * (a^b)^c");
    }

    void gathersLikeTerms() {
        CHECK_EQUAL(toString(simplify(parseExpression("x + 0 + 2 * x - y + y"))), "3 * x");
        CHECK_EQUAL(toString(simplify(parseExpression("x * x * y / x^3"))), "y / x");
        CHECK_EQUAL(toString(differentiate(parseExpression("5 * n^3 + m"), "n")), "15 * n^2");
        CHECK_EQUAL(evaluate(simplify(parseExpression("(x^2)^0.5")), {{"x", -3}}), 3);
    }

    void aPowerOfZeroHasASlope() {
        const Expression power = parseExpression("n^k");
        CHECK_EQUAL(evaluateWithSlope(power, {{"n", 0}, {"k", 2}}, "k")->slope, 0);
        CHECK_EQUAL(evaluateWithSlope(power, {{"n", 0}, {"k", 0}}, "n")->slope, 0);
        CHECK_EQUAL(evaluateWithSlope(power, {{"n", 0}, {"k", 1}}, "n")->slope, 1);
    }

    void printedFormulasParseToTheSameTree() {
        Dice dice(1);
        for (int round = 0; round < 5000; ++round) {
            const Expression formula = randomFormula(dice, 5);
            QVERIFY2(parseExpression(toString(formula)) == formula, toString(formula).c_str());
        }
    }

    void simplifyingKeepsTheValue() {
        Dice dice(2);
        for (int checked = 0; checked < 3000;) {
            const Expression formula = randomFormula(dice, 4);
            if (isTameThroughout(formula)) {
                const Trace trace(toString(formula));
                const double value = valueNear(formula);
                CHECK_NEAR(valueNear(simplify(formula)), value, 1e-9 * (1 + std::abs(value)));
                CHECK_NEAR(valueNear(shortest(formula)), value, 1e-7 * (1 + std::abs(value)));
                ++checked;
            }
        }
    }

    void simplifyingMovesNoStep() {
        for (const char* text :
             {"ceil(n / 10)", "floor(n / 49)", "mod(n / 10, 1)", "n / 10 <= 3"}) {
            const Expression formula = parseExpression(text);
            for (int n = 0; n < 200; ++n) {
                CHECK_EQUAL(evaluate(simplify(formula), {{"n", n}}), evaluate(formula, {{"n", n}}));
            }
        }
    }

    void bothDerivativesMatchFiniteDifferences() {
        Dice dice(3);
        constexpr double step = 1e-6;
        for (int checked = 0; checked < 3000;) {
            const Expression formula = randomFormula(dice, 3);
            const double left = (valueNear(formula) - valueNear(formula, -step)) / step;
            const double right = (valueNear(formula, step) - valueNear(formula)) / step;
            const double tolerance = 1e-4 * (1 + std::abs(left));
            if (isTameThroughout(formula) && std::abs(left - right) < tolerance) {
                const Trace trace(toString(formula));
                CHECK_NEAR(evaluateWithSlope(formula, pointNear(), "x")->slope, left, tolerance);
                if (!touchesADomainEdge(formula)) {
                    CHECK_NEAR(valueNear(differentiate(formula, "x")), left, tolerance);
                }
                ++checked;
            }
        }
    }
};

FORERUN_SUITE(ExpressionTest)

} // namespace forerun::test

#include "expression_test.moc"
