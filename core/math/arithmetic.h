// Operators for building expressions in code as they would be written in a formula.
#pragma once

#include "core/math/expression.h"

namespace forerun {

inline Expression operator-(const Expression& a) {
    return Expression::apply(Operation::Negate, {a});
}
inline Expression operator+(const Expression& a, const Expression& b) {
    return Expression::apply(Operation::Add, {a, b});
}
inline Expression operator-(const Expression& a, const Expression& b) {
    return Expression::apply(Operation::Subtract, {a, b});
}
inline Expression operator*(const Expression& a, const Expression& b) {
    return Expression::apply(Operation::Multiply, {a, b});
}
inline Expression operator/(const Expression& a, const Expression& b) {
    return Expression::apply(Operation::Divide, {a, b});
}
inline Expression pow(const Expression& a, const Expression& b) {
    return Expression::apply(Operation::Power, {a, b});
}

} // namespace forerun
