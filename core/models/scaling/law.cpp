#include "core/models/scaling/law.h"

#include "core/base/amount_limits.h"

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

// No fit can vouch for what it has not seen. These are the standard deviations that are added for
// each e-fold step beyond the measured range, and away from a value that never varied.
constexpr double doubtBeyondRange = 0.01;
constexpr double doubtOfUnvaried = 0.6;
struct Opinion {
    double weight = 0;
    double value = 0;
    double logValue = 0;
    double variance = 0;
};

double distanceOutside(const Axis& axis, double x) {
    return std::abs(axis.scaled(x) - axis.scaled(std::clamp(x, axis.least, axis.most)));
}

// A mean with Cauchy weights. Like the median, one wild law among many cannot move it; unlike the
// median, it is smooth in the parameters.
double centreOf(const std::vector<Opinion>& opinions) {
    double centre = 0;
    double own = 1e-18;
    for (const Opinion& opinion : opinions) {
        centre += opinion.weight * opinion.logValue;
        own += opinion.weight * opinion.variance;
    }

    for (int round = 0; round < roundsOfCentring; ++round) {
        double sum = 0;
        double weights = 0;
        for (const Opinion& opinion : opinions) {
            const double gap = opinion.logValue - centre;
            const double weight = opinion.weight / ((4 * own) + (gap * gap));
            sum += weight * opinion.logValue;
            weights += weight;
        }
        centre = sum / weights;
    }
    return centre;
}

// A random walk from the largest measured value: two places share the stretch that both have gone.
double sharedStretch(double first, double second) {
    return first * second > 0 ? std::min(std::abs(first), std::abs(second)) : 0;
}

/// Of a candidate's logarithm at two places, as its coefficients and its drift cause it.
double ownCovariance(const Law& law, const Candidate& candidate, const Position& first,
                     const Position& second) {
    const auto sharesAt = [&](const Position& at) {
        std::vector<double> shapes;
        double value = 0;
        for (const Term& term : candidate.terms) {
            value += term.coefficient * shapes.emplace_back(term.shapeAt(at));
        }
        std::ranges::for_each(shapes, [&](double& shape) { shape /= value; });
        return shapes;
    };
    const std::vector<double> left = sharesAt(first);
    const std::vector<double> right = first == second ? left : sharesAt(second);
    double sum = 0;
    for (std::size_t i = 0; i < candidate.covariance.size(); ++i) {
        sum += candidate.covariance[i] * left[i / left.size()] * right[i % left.size()];
    }
    for (std::size_t i = 0; i < law.axes.size(); ++i) {
        const Axis& axis = law.axes[i];
        const bool isBelow = law.change && law.change->axis == i && first[i] < law.change->at;
        const double start = axis.scaled(isBelow ? law.change->at : axis.most);
        const double stretch =
            sharedStretch(axis.scaled(first[i]) - start, axis.scaled(second[i]) - start);
        const double outside =
            std::min(distanceOutside(axis, first[i]), distanceOutside(axis, second[i]));
        const double rate = std::min(mostFurtherDrift, furtherDrift * candidate.drift);
        sum += axis.varies()
                   ? (candidate.drift * candidate.drift * stretch) + (rate * rate * outside)
                   : 0;
    }
    constexpr double limit = widestDoubt * widestDoubt;
    return std::isfinite(sum) ? std::clamp(sum, first == second ? 0 : -limit, limit) : limit;
}

/// What no candidate knows of: the doubt of going where nothing was measured.
double covarianceOutside(const Law& law, const Position& first, const Position& second) {
    double sum = 0;
    for (std::size_t i = 0; i < law.axes.size(); ++i) {
        const Axis& axis = law.axes[i];
        const double rate = axis.varies() ? doubtBeyondRange : doubtOfUnvaried;
        sum += rate * rate * distanceOutside(axis, first[i]) * distanceOutside(axis, second[i]);
    }
    return sum;
}

} // namespace

double Term::shapeAt(const Position& at) const {
    double value = 1;
    for (std::size_t axis = 0; axis < mostParameters; ++axis) {
        value *= factors[axis].at(at[axis]);
    }
    return value;
}

double Candidate::valueAt(const Position& at) const {
    double value = 0;
    double largest = 0;
    for (const Term& term : terms) {
        const double part = term.coefficient * term.shapeAt(at);
        value += part;
        largest = std::max(largest, std::abs(part));
    }
    return std::abs(value) < 1e-9 * largest ? 0
                                            : value; // What terms that cancel leave is rounding.
}

bool Candidate::isSound() const {
    const auto isFinite = [](double number) { return std::isfinite(number); };
    return noise <= widestDeviation && drift <= widestDeviation &&
           std::ranges::all_of(covariance, isFinite) &&
           std::ranges::all_of(terms, isFinite, &Term::coefficient);
}

double Axis::scaled(double x) const {
    if (least > 0) {
        return std::log(std::max(x, least * 1e-6));
    }
    const double unit = std::max(most, -least) / 20;
    return std::asinh(unit > 0 ? x / unit : x);
}

Estimate Estimate::scaled(double factor, double doubtOfFactor) const {
    Estimate result = *this;
    result.median *= factor;
    result.doubt = std::hypot(doubt, doubtOfFactor);
    return result;
}

Distribution Estimate::distribution() const {
    if (!spreadKnown) { // A lone measurement is the mean, as a time that is written by hand is.
        return Distribution(std::min(median, largestAmount));
    }
    const double spread =
        std::min(std::sqrt(std::expm1((noise * noise) + (doubt * doubt))), largestSpread);
    const double held = std::min(median, largestAmount);
    return Distribution::observed(held, spread, std::min(held * meanOverMedian, largestAmount))
        .ofWhichDoubt(std::sqrt(std::expm1(doubt * doubt)));
}

Range Estimate::range(double assumedSpread) const {
    const double mean = std::min(median * std::hypot(1, assumedSpread), largestAmount);
    return (spreadKnown ? distribution() : Distribution(mean)).range(assumedSpread);
}

std::vector<std::string> Law::parameters() const {
    std::vector<std::string> names;
    for (const Axis& axis : axes) {
        if (axis.varies()) {
            names.push_back(axis.name);
        }
    }
    return names;
}

std::optional<Position> Law::positionOf(const Scope& arguments) const {
    Position at{};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const auto value = arguments.find(axes[i].name);
        if (!value && axes[i].varies()) {
            return std::nullopt;
        }
        at[i] = value.value_or(axes[i].most);
    }
    return at;
}

Scope Law::scopeOf(const Position& at) const {
    Scope scope;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        scope.set(axes[i].name, at[i]);
    }
    return scope;
}

const Regime& Law::regimeAt(const Position& at) const {
    return change && at[change->axis] >= change->at ? regimes.back() : regimes.front();
}

Estimate Law::estimate(const Position& at) const {
    Estimate result{.meanOverMedian = meanOverMedian, .spreadKnown = knowsSpread()};
    double variance = covarianceOutside(*this, at, at);
    for (std::size_t i = 0; i < axes.size(); ++i) {
        result.extrapolated = result.extrapolated || at[i] < axes[i].least || at[i] > axes[i].most;
    }
    std::vector<Opinion> opinions;
    double total = 0;
    for (const Candidate& candidate : regimeAt(at).candidates) {
        // A law that has no value here, or none above zero, is wrong here.
        if (const double value = std::min(candidate.valueAt(at), largestAmount); value > 0) {
            opinions.push_back({candidate.probability, value, std::log(value),
                                ownCovariance(*this, candidate, at, at)});
            total += candidate.probability;
            result.noise += candidate.probability * candidate.noise * candidate.noise;
        }
    }
    if (total < 0.5) {
        return {.median = leastValue,
                .spreadKnown = leastValue == 0 && knowsSpread(),
                .extrapolated = result.extrapolated};
    }
    for (Opinion& opinion : opinions) {
        opinion.weight /= total;
    }
    const double centre = centreOf(opinions);
    for (const Opinion& opinion : opinions) {
        variance += opinion.weight * (opinion.variance + std::pow(opinion.logValue - centre, 2));
    }
    // A constant comes back as it was measured, without the rounding of a logarithm.
    result.median = opinions.size() == 1 ? opinions.front().value : std::exp(centre);
    result.noise = std::sqrt(result.noise / total);
    result.doubt = std::min(std::sqrt(variance), widestDoubt);
    return result;
}

std::optional<Estimate> Law::estimate(const Scope& arguments) const {
    const auto at = positionOf(arguments);
    return at ? std::optional(estimate(*at)) : std::nullopt;
}

double Law::covariance(const Position& first, const Position& second) const {
    if (&regimeAt(first) != &regimeAt(second)) {
        return 0;
    }
    const double left = estimate(first).median;
    const double right = estimate(second).median;
    double sum = covarianceOutside(*this, first, second);
    for (const Candidate& candidate : regimeAt(first).candidates) {
        const double gaps =
            std::log(candidate.valueAt(first) / left) * std::log(candidate.valueAt(second) / right);
        if (std::isfinite(gaps)) {
            sum += candidate.probability * (gaps + ownCovariance(*this, candidate, first, second));
        }
    }
    return sum;
}

} // namespace forerun::scaling
