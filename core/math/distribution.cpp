#include "core/math/distribution.h"

#include <boost/math/distributions/normal.hpp>

#include <algorithm>
#include <cmath>

namespace forerun {

Distribution::Distribution(double mean, std::optional<double> spread)
    : mean_(mean), meanOfShape_(mean), spread_(spread) {}

Distribution Distribution::observed(double median, double spread, double mean) {
    Distribution result(median * std::hypot(1, spread), spread);
    result.mean_ = mean;
    return result;
}

double Distribution::atScore(double score, double assumedSpread) const {
    const double spread = spread_.value_or(assumedSpread);
    const double logVariance = std::log1p(spread * spread);
    return meanOfShape_ * std::exp((score * std::sqrt(logVariance)) - (logVariance / 2));
}

double Distribution::scoreOf(double value, double assumedSpread) const {
    const double spread = spread_.value_or(assumedSpread);
    const double logVariance = std::log1p(spread * spread);
    return (std::log(value / meanOfShape_) + (logVariance / 2)) / std::sqrt(logVariance);
}

Distribution Distribution::scaled(double factor) const {
    Distribution result = *this;
    result.mean_ *= factor;
    result.meanOfShape_ *= factor;
    return result;
}

double Distribution::quantile(double probability, double assumedSpread) const {
    return atScore(boost::math::quantile(boost::math::normal(), probability), assumedSpread);
}

Range Distribution::range(double assumedSpread) const {
    return {quantile(0.5, assumedSpread), quantile(0.05, assumedSpread),
            quantile(0.95, assumedSpread), !spread_};
}

Range rangeOf(std::vector<double> samples) {
    std::ranges::sort(samples);
    const auto quantile = [&](double probability) {
        const double position = probability * static_cast<double>(samples.size() - 1);
        const auto below = static_cast<std::size_t>(position);
        const std::size_t above = std::min(below + 1, samples.size() - 1);
        return std::lerp(samples[below], samples[above], position - std::floor(position));
    };
    return {quantile(0.5), quantile(0.05), quantile(0.95)};
}

} // namespace forerun
