#include "core/planning/tail_bound.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace forerun {
namespace {

constexpr double rankTolerance = 1e-9; // So that 40 times 0.025 counts as 1.

// Hill's estimator over the largest few, drawn towards a usual value as if by two more amounts. It
// is capped, because a wide gap between two modes says nothing of what lies beyond the upper one.
double tailIndexOf(const std::vector<double>& descending) {
    constexpr double usualIndex = 0.25;
    constexpr double weightOfUsual = 2;
    constexpr double heaviestIndex = 0.5;
    const std::size_t count = std::min<std::size_t>(descending.size() / 2, 5);
    double excess = usualIndex * weightOfUsual;
    for (std::size_t i = 0; i < count; ++i) {
        excess += std::log(descending[i] / descending[count]);
    }
    return std::min(excess / (static_cast<double>(count) + weightOfUsual), heaviestIndex);
}

} // namespace

double countToSupport(double risk) {
    return std::ceil((1 - rankTolerance) / risk) - 1;
}

double tailBound(std::vector<double> amounts, double risk) {
    std::ranges::sort(amounts, std::greater<>());
    // The next amount is equally likely to fall into each of the n + 1 gaps.
    const double gaps = risk * static_cast<double>(amounts.size() + 1);
    if (const auto rank = static_cast<std::size_t>(gaps + rankTolerance); rank > 0) {
        return amounts[std::min(rank, amounts.size()) - 1];
    }
    return amounts.front() * std::pow(gaps, -tailIndexOf(amounts));
}

} // namespace forerun
