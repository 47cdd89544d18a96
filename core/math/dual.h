// Dual numbers: a value that carries its derivative through a computation.
#pragma once

#include <cmath>

namespace forerun {

struct Dual {
    double value = 0;
    double slope = 0;
};

/// The chain rule. A constant stays one even where the outer function has no finite slope.
inline double chain(double outerSlope, double innerSlope) {
    return innerSlope == 0 ? 0 : outerSlope * innerSlope;
}

inline Dual operator-(Dual a) {
    return {-a.value, -a.slope};
}
inline Dual operator+(Dual a, Dual b) {
    return {a.value + b.value, a.slope + b.slope};
}
inline Dual operator-(Dual a, Dual b) {
    return {a.value - b.value, a.slope - b.slope};
}
inline Dual operator*(Dual a, Dual b) {
    return {a.value * b.value, chain(b.value, a.slope) + chain(a.value, b.slope)};
}
inline Dual operator/(Dual a, Dual b) {
    const double quotient = a.value / b.value;
    return {quotient, chain(1 / b.value, a.slope) - chain(quotient / b.value, b.slope)};
}

inline Dual pow(Dual a, Dual b) {
    const double power = std::pow(a.value, b.value);
    if (a.slope == 0 && b.slope == 0) {
        return {power};
    }
    // Where the base is zero, both products would be zero times infinity.
    const double alongBase = b.value == 0 ? 0 : b.value * std::pow(a.value, b.value - 1);
    const double alongExponent = power == 0 ? 0 : power * std::log(a.value);
    return {power, chain(alongBase, a.slope) + chain(alongExponent, b.slope)};
}

} // namespace forerun
