#include "core/contracts/contract.h"

#include <algorithm>
#include <array>

namespace forerun {

std::optional<double> Contract::toleratedSeconds() const {
    // A healthy task exceeds this score once in 160 times.
    constexpr double score = 2.5;
    // However sure a model is, no one wants to hear of less.
    constexpr double leastShare = 0.25;
    constexpr double leastSeconds = 1;
    if (!time) {
        return std::nullopt;
    }
    const double mean = time->mean();
    const double margin = tolerance ? (*tolerance - 1) * mean
                                    : std::max({time->atScore(score, assumedSpread) - mean,
                                                leastShare * mean, leastSeconds});
    return mean + (margin / sensitivity);
}

std::optional<Promise> Contract::promiseOfIteration(std::optional<double> expected,
                                                    std::optional<double> iterations) const {
    if (const auto own = iterationSeconds ? iterationSeconds : expected) {
        return Promise{*own, *own * (1 + ((tolerance.value_or(undecidedRatio) - 1) / sensitivity))};
    }
    if (!time || time->mean() <= 0 || (!iterationShare && iterations.value_or(0) < 1)) {
        return std::nullopt;
    }
    // Single iterations scatter more than their sum does.
    const double tolerated =
        std::max(*toleratedSeconds(),
                 tolerance ? 0 : time->mean() * (1 + ((undecidedRatio - 1) / sensitivity)));
    const double shares = iterationShare ? 1 / *iterationShare : *iterations;
    return Promise{time->mean() / shares, tolerated / shares};
}

std::string_view nameOf(Clause clause) {
    constexpr std::array names{"cores",    "input", "time",     "bandwidth",
                               "deadline", "rate",  "signature"};
    return names[static_cast<std::size_t>(clause)];
}

std::string_view nameOf(Cause cause) {
    constexpr std::array names{"cpu-contention", "io",        "memory", "network",
                               "waiting",        "more-work", "unknown"};
    return names[static_cast<std::size_t>(cause)];
}

} // namespace forerun
