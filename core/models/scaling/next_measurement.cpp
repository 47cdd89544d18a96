#include "core/models/scaling/next_measurement.h"

#include <algorithm>
#include <cmath>

namespace forerun::scaling {
namespace {

constexpr double leastNarrowing = 0.03;
/// Less doubt than this is not worth a run.
constexpr double leastDoubt = 0.03;

std::vector<double> valuesToTry(const Axis& axis, double target) {
    const bool isWhole = axis.least == std::round(axis.least) && axis.most == std::round(axis.most);
    const double nearest = axis.least > 0 ? std::clamp(target, axis.least / 2, axis.most * 2)
                                          : std::clamp(target, axis.least, axis.most * 2);
    const double middle =
        axis.least > 0 ? std::sqrt(axis.least * axis.most) : (axis.least + axis.most) / 2;
    std::vector<double> values{axis.least, middle, axis.most, nearest};
    for (double& value : values) {
        value = isWhole ? std::ceil(value) : value;
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

std::vector<Position> placesToTry(const Law& law, const Position& target) {
    std::vector<Position> places(1);
    for (std::size_t i = 0; i < law.axes.size(); ++i) {
        std::vector<Position> longer;
        for (const double value : valuesToTry(law.axes[i], target[i])) {
            for (const Position& place : places) {
                longer.emplace_back(place)[i] = value;
            }
        }
        places = std::move(longer);
    }
    return places;
}

// With the doubts at the two places taken as jointly normal, a measurement at one takes
// covariance^2 / (its variance + noise) off the variance at the other.
double narrowingBy(const Law& law, const Position& place, const Position& target) {
    const Estimate here = law.estimate(place);
    const Estimate there = law.estimate(target);
    const double noise = there.spreadKnown ? there.noise : defaultSpread;
    const double shared =
        std::min(std::abs(law.covariance(place, target)), here.doubt * there.doubt);
    const double removed = shared * shared / ((here.doubt * here.doubt) + (noise * noise));
    const double before = std::hypot(there.doubt, noise);
    const double left = std::max(0.0, (there.doubt * there.doubt) - removed);
    return shared > 0 ? 1 - (std::sqrt(left + (noise * noise)) / before) : 0;
}

} // namespace

Position usualTarget(const Law& law) {
    Position target{};
    for (std::size_t i = 0; i < law.axes.size(); ++i) {
        target[i] = law.axes[i].most * (law.axes[i].varies() ? 4 : 1);
    }
    return target;
}

std::optional<NextMeasurement> nextMeasurement(const Law& law, const Position& target) {
    if (const Estimate now = law.estimate(target); now.spreadKnown && now.doubt < leastDoubt) {
        return std::nullopt;
    }
    if (law.axes.empty()) {
        return std::nullopt;
    }
    std::optional<NextMeasurement> best;
    for (const Position& place : placesToTry(law, target)) {
        const double narrowing = narrowingBy(law, place, target);
        if (narrowing > (best ? best->narrowing : leastNarrowing)) {
            best = {place, law.estimate(place).median, narrowing};
        }
    }
    return best;
}

} // namespace forerun::scaling
