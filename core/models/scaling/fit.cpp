#include "core/models/scaling/fit.h"

#include "core/base/amount_limits.h"
#include "core/models/scaling/average.h"

#include <boost/math/distributions/normal.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <set>

namespace forerun::scaling {
namespace {

/// Less than this is noise, however exact the other points are.
constexpr double leastOutlier = 0.35;
/// The log odds of an outlier at some point, times the density of its value.
constexpr double costOfOutlier = 6;
constexpr double costOfChange = 7;
constexpr std::size_t leastValuesOfRegime = 3;
constexpr std::size_t mostChangesTried = 9;
/// With fewer points, an outlier bends the law to itself and so does not stand out.
constexpr std::size_t manyPoints = 12;

std::vector<double> residualsOf(const Points& points, const Candidate& law) {
    std::vector<double> residuals;
    residuals.reserve(points.all.size());
    for (const Point& point : points.all) {
        residuals.push_back(std::abs(point.level - points.scale.of(law.valueAt(point.at))));
    }
    return residuals;
}

// Whether the points stray from the law by more than their repeats explain.
bool isPoor(const Points& points, const Explanation& explanation, double tolerance) {
    const double noise = std::sqrt(points.squaresOfRepeats() / std::max(1.0, points.repeats()));
    const Candidate& law = explanation.regime.candidates.front();
    return std::ranges::max(residualsOf(points, law)) > tolerance + (2 * noise);
}

struct Account {
    Points points;
    Explanation explanation;
};

Points without(const Points& points, const std::function<bool(std::size_t)>& isOut) {
    std::vector<Point> kept;
    std::vector<std::size_t> outliers = points.outliers;
    for (std::size_t i = 0; i < points.all.size(); ++i) {
        if (!points.all[i].isFirm && isOut(i)) {
            std::ranges::copy(points.all[i].samples, std::back_inserter(outliers));
        } else {
            kept.push_back(points.all[i]);
        }
    }
    Points rest = withPoints(points, std::move(kept));
    rest.outliers = std::move(outliers);
    return rest;
}

std::vector<Points> waysToDropOutliers(const Account& account) {
    const Points& points = account.points;
    std::vector<Points> ways;
    if (points.all.size() >= manyPoints) {
        const auto residuals = residualsOf(points, account.explanation.regime.candidates.front());
        const double limit = std::max(leastOutlier, 4 * 1.4826 * medianOf(residuals));
        ways.push_back(without(points, [&](std::size_t i) { return residuals[i] > limit; }));
    } else if (points.all.size() >= 5) {
        for (std::size_t out = 0; out < points.all.size(); ++out) {
            ways.push_back(without(points, [&](std::size_t i) { return i == out; }));
        }
    }
    std::erase_if(ways, [&](const Points& way) {
        const std::size_t dropped = points.all.size() - way.all.size();
        return dropped == 0 || dropped > std::max<std::size_t>(1, points.all.size() / 6);
    });
    return ways;
}

/// The evidence of the result includes the cost of what it leaves out.
std::optional<Account> withoutOutliers(const Account& whole) {
    std::optional<Account> best;
    double bestEvidence = whole.explanation.logEvidence;
    const auto costOf = [&](const Points& rest) {
        return costOfOutlier * static_cast<double>(whole.points.all.size() - rest.all.size());
    };
    for (Points& rest : waysToDropOutliers(whole)) {
        Explanation explanation = explain(rest, Effort::Quick);
        const double evidence = explanation.logEvidence - costOf(rest);
        const Candidate& law = explanation.regime.candidates.front();
        if (evidence > bestEvidence &&
            std::ranges::max(residualsOf(whole.points, law)) > leastOutlier) {
            bestEvidence = evidence;
            best = {std::move(rest), std::move(explanation)};
        }
    }
    if (best) {
        best->explanation = explain(best->points, Effort::Full);
        best->explanation.logEvidence -= costOf(best->points);
    }
    return best;
}

std::pair<Points, Points> sidesOf(const Points& points, const Change& change) {
    std::vector<Point> below;
    std::vector<Point> above;
    for (const Point& point : points.all) {
        (point.at[change.axis] < change.at ? below : above).push_back(point);
    }
    return {withPoints(points, std::move(below)), withPoints(points, std::move(above))};
}

std::vector<double> valuesAlong(const Points& points, std::size_t axis) {
    std::vector<double> values;
    values.reserve(points.all.size());
    for (const Point& point : points.all) {
        values.push_back(point.at[axis]);
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

struct Split {
    Change change;
    double logEvidence = -HUGE_VAL;
};

// Tries some places, and then those around the best of them, until no place is left between.
Split bestSplitAlong(const Points& points, std::size_t axis) {
    const std::vector<double> values = valuesAlong(points, axis);
    Split best;
    if (values.size() < 2 * leastValuesOfRegime) {
        return best;
    }
    std::size_t first = leastValuesOfRegime;
    std::size_t last = values.size() - leastValuesOfRegime;
    for (std::size_t stride = 0; stride != 1;) {
        stride = ((last - first) / mostChangesTried) + 1;
        std::size_t chosen = first;
        best = {};
        for (std::size_t i = first; i <= last; i += stride) {
            const Change change{axis, std::midpoint(values[i - 1], values[i])};
            const auto [below, above] = sidesOf(points, change);
            const double evidence = explain(below, Effort::Quick).logEvidence +
                                    explain(above, Effort::Quick).logEvidence - costOfChange;
            if (evidence > best.logEvidence) {
                best = {change, evidence};
                chosen = i;
            }
        }
        first = chosen - std::min(stride - 1, chosen - first);
        last = std::min(last, chosen + stride - 1);
    }
    return best;
}

Fit fitOf(const std::vector<std::string>& parameters, std::vector<Reading> readings) {
    Account whole{pointsOf(parameters, std::move(readings))};
    whole.explanation = explain(whole.points, Effort::Full);
    Split split;
    if (isPoor(whole.points, whole.explanation, 0.02)) {
        for (std::size_t axis = 0; axis < parameters.size(); ++axis) {
            split = std::ranges::max(split, bestSplitAlong(whole.points, axis), {},
                                     &Split::logEvidence);
        }
    }
    const auto trimmed =
        isPoor(whole.points, whole.explanation, 0.1) ? withoutOutliers(whole) : std::nullopt;
    const Account& single = trimmed ? *trimmed : whole;
    if (split.logEvidence <= single.explanation.logEvidence) {
        return {{single.points.axes, {single.explanation.regime}}, single.points.outliers};
    }
    const auto [below, above] = sidesOf(whole.points, split.change);
    return {{whole.points.axes,
             {explain(below, Effort::Full).regime, explain(above, Effort::Full).regime},
             split.change},
            whole.points.outliers};
}

// Where a run that was cut short would have ended: in the tail of the estimate above its bound.
// `draw`, from 0 to 1, spreads the runs over that tail so that they do not pass for agreement, but
// only as far as noise would, since they all share the doubt. Nothing for a bound far below the
// estimate, which tells nothing.
std::optional<double> guessAbove(double bound, const Estimate& estimate, double draw) {
    const double noise = estimate.spreadKnown ? estimate.noise : defaultSpread;
    const double width = std::hypot(noise, estimate.doubt);
    const double score = std::log(bound / estimate.median) / width;
    if (!(score > -1)) {
        return std::nullopt;
    }
    if (score > 6) {
        return bound;
    }
    const boost::math::normal normal;
    const double tail = cdf(complement(normal, score));
    const double mean = pdf(normal, score) / tail;
    const double drawn = quantile(complement(normal, tail * draw));
    return estimate.median * std::exp(width * std::lerp(mean, drawn, noise / width));
}

// Schmee and Hahn's iterated least squares (1979): fit, fill in the censored values, fit again.
void addGuesses(std::vector<Reading>& readings, const std::vector<Reading>& bounds,
                const Law& law) {
    double draw = 0.5;
    for (const Reading& bound : bounds) {
        if (const auto guess =
                guessAbove(bound.value, law.estimate(bound.at), std::clamp(draw, 0.02, 0.98))) {
            readings.push_back({bound.at, std::min(*guess, largestAmount), bound.sample, true});
            draw = std::fmod(draw + std::numbers::phi, 1);
        }
    }
}

// Duan's smearing estimate (1983), as a ratio of sums so that the long runs count most, as they do
// in a plan. For a constant law, the mean is then that of the runs.
double meanOverMedianOf(const Fit& fit, const std::vector<Reading>& readings) {
    const std::set<std::size_t> outliers(fit.outliers.begin(), fit.outliers.end());
    double measured = 0;
    double fitted = 0;
    for (const Reading& reading : readings) {
        if (!outliers.contains(reading.sample)) {
            measured += reading.value;
            fitted +=
                std::max(0.0, fit.law.regimeAt(reading.at).candidates.front().valueAt(reading.at));
        }
    }
    return measured > fitted && fitted > 0 ? std::min(measured / fitted, largestSpread) : 1;
}

Law constantLaw(const std::vector<std::string>& parameters, const Reading& reading) {
    Law law{.regimes = {{{{.terms = {{reading.value}}, .covariance = {0}}}}}};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        law.axes.push_back({parameters[i], reading.at[i], reading.at[i]});
    }
    return law;
}

Fit fitOfAny(const std::vector<std::string>& parameters, const std::vector<Reading>& readings) {
    const Reading largest = std::ranges::max(readings, {}, &Reading::value);
    if (readings.size() == 1) {
        return {constantLaw(parameters, largest)};
    }
    return largest.value > 0 ? fitOf(parameters, readings) : Fit{constantLaw({}, largest)};
}

} // namespace

Position positionOf(const Sample& sample) {
    Position at{};
    std::ranges::copy(sample.at, at.begin());
    return at;
}

Fit fitSeries(const Series& series) {
    std::vector<Reading> whole;
    std::vector<Reading> bounds;
    for (std::size_t i = 0; i < series.samples.size(); ++i) {
        const Sample& sample = series.samples[i];
        (sample.censored ? bounds : whole)
            .push_back({positionOf(sample), std::min(sample.value, largestAmount), i});
    }
    const auto fitTo = [&](const std::vector<Reading>& readings) {
        Fit fit = fitOfAny(series.parameters, readings);
        fit.law.leastValue = std::ranges::min(readings, {}, &Reading::value).value;
        fit.law.meanOverMedian = meanOverMedianOf(fit, readings);
        fit.law.samples = series.samples.size();
        fit.law.censored = bounds.size();
        fit.law.outliers = fit.outliers.size();
        return fit;
    };
    if (whole.empty()) {
        Reading guess = std::ranges::max(bounds, {}, &Reading::value);
        // So that the range starts at the bound.
        guess.value = std::min(guess.value / Distribution(1).range().p05, largestAmount);
        return fitTo({guess});
    }
    Fit fit = fitTo(whole);
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Reading> readings = whole;
        addGuesses(readings, bounds, fit.law);
        if (readings.size() == whole.size()) {
            break;
        }
        fit = fitTo(readings);
    }
    return fit;
}

} // namespace forerun::scaling
