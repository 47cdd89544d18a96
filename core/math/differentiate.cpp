#include "core/math/arithmetic.h"

#include <numbers>

namespace forerun {
namespace {

Expression number(double value) {
    return Expression::number(value);
}

Expression choose(Operation comparison, const Expression& a, const Expression& b,
                  const Expression& ifSo, const Expression& otherwise) {
    return Expression::apply(Operation::If,
                             {Expression::apply(comparison, {a, b}), ifSo, otherwise});
}

Expression derivative(const Expression& f, std::string_view name) {
    if (f.operands().empty()) {
        return number(f.operation() == Operation::Name && f.spelling() == name ? 1 : 0);
    }
    const Expression& a = f.operands().front();
    const Expression& b = f.operands().back();
    const auto d = [&](const Expression& operand) { return derivative(operand, name); };
    switch (f.operation()) {
    case Operation::Negate:
        return -d(a);
    case Operation::Add:
        return d(a) + d(b);
    case Operation::Subtract:
        return d(a) - d(b);
    case Operation::Multiply:
        return d(a) * b + a * d(b);
    case Operation::Divide:
        return d(a) / b - a * d(b) / pow(b, number(2));
    case Operation::Power:
        return b * pow(a, b - number(1)) * d(a) + f * Expression::apply(Operation::Log, {a}) * d(b);
    case Operation::Exp:
        return f * d(a);
    case Operation::Log:
        return d(a) / a;
    case Operation::Log10:
        return number(std::numbers::log10e) * d(a) / a;
    case Operation::Log2:
        return number(std::numbers::log2e) * d(a) / a;
    case Operation::Sqrt:
        return d(a) / (number(2) * f);
    case Operation::Abs:
        return choose(Operation::Less, a, number(0), number(-1), number(1)) * d(a);
    case Operation::Max:
        return choose(Operation::GreaterOrEqual, a, b, d(a), d(b));
    case Operation::Min:
        return choose(Operation::LessOrEqual, a, b, d(a), d(b));
    case Operation::Mod:
        return d(a) - Expression::apply(Operation::Floor, {a / b}) * d(b);
    case Operation::If:
        return Expression::apply(Operation::If, {a, d(f.operands()[1]), d(b)});
    default: // Roundings and comparisons are steps.
        return number(0);
    }
}

} // namespace

Expression differentiate(const Expression& expression, std::string_view name) {
    return simplify(derivative(expression, name));
}

} // namespace forerun
