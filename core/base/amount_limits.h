// The range of times, sizes and rates that files may give. It is far beyond any real amount, and
// narrow enough that no sum or quotient over a workflow overflows.
#pragma once

namespace forerun {

inline constexpr double largestAmount = 1e100;
inline constexpr double smallestDivisor = 1e-100;

/// NaN is not.
constexpr bool isSoundAmount(double value) {
    return value >= 0 && value <= largestAmount;
}

} // namespace forerun
