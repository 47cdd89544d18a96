#include "core/pool/queue.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace forerun {

double WaitLaw::mean() const {
    if (declared_) {
        return declared_->mean();
    }
    double sum = (levels.front() * quantiles_.front()) + ((1 - levels.back()) * quantiles_.back());
    for (std::size_t i = 1; i < levels.size(); ++i) {
        sum += (levels[i] - levels[i - 1]) * std::midpoint(quantiles_[i - 1], quantiles_[i]);
    }
    return sum;
}

double WaitLaw::quantile(double probability, double assumedSpread) const {
    if (declared_) {
        return declared_->quantile(probability, assumedSpread);
    }
    const double level = std::clamp(probability, levels.front(), levels.back());
    const std::size_t above =
        std::max<std::size_t>(1, std::ranges::lower_bound(levels, level) - levels.begin());
    return std::lerp(quantiles_[above - 1], quantiles_[above],
                     (level - levels[above - 1]) / (levels[above] - levels[above - 1]));
}

double WaitLaw::atScore(double score, double assumedSpread) const {
    return declared_ ? declared_->atScore(score, assumedSpread)
                     : quantile(std::erfc(-score / std::numbers::sqrt2) / 2);
}

// A job that has outlasted the bound has shown the law wrong, so its own wait becomes the scale.
WaitLaw WaitLaw::after(double waited) const {
    constexpr double overdue = 0.95;
    constexpr double step = 0.01;
    if (waited <= 0 || mean() == 0) {
        return *this;
    }
    if (waited >= quantile(overdue)) {
        return WaitLaw(Distribution(waited / 2, 1));
    }
    double passed = 0;
    while (quantile(passed + step) <= waited) {
        passed += step;
    }
    Quantiles rest;
    std::ranges::transform(levels, rest.begin(), [&](double level) {
        return std::max(0.0, quantile(std::lerp(passed, 1.0, level)) - waited);
    });
    return WaitLaw(rest);
}

const WaitLaw& Queue::waitOf(double cores, double time) const {
    auto row = std::ranges::lower_bound(rows, std::min(cores, rows.back().cores), {}, &Row::cores);
    const Row* longest = &*row;
    for (; row != rows.end(); ++row) {
        if (row->time >= time) {
            return row->wait;
        }
        longest = row->time > longest->time ? &*row : longest;
    }
    return longest->wait;
}

double timeToAskFor(const Distribution& time, double assumedSpread) {
    constexpr double upperQuantile = 0.99;
    return time.quantile(upperQuantile, assumedSpread) + jobSlack;
}

} // namespace forerun
