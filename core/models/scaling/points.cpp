#include "core/models/scaling/points.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace forerun::scaling {
namespace {

/// More would cost time and tell no more about the law.
constexpr std::size_t mostPoints = 700;

using Repeats = std::span<const Reading>;

std::vector<Repeats> repeatsOf(const std::vector<Reading>& sorted) {
    std::vector<Repeats> groups;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto last = std::find_if(first, sorted.end(),
                                       [&](const Reading& other) { return other.at != first->at; });
        groups.emplace_back(first, last);
        first = last;
    }
    return groups;
}

LogScale scaleOf(const std::vector<Reading>& readings) {
    double smallest = HUGE_VAL;
    bool hasZero = false;
    for (const Reading& reading : readings) {
        hasZero = hasZero || reading.value == 0;
        smallest = reading.value > 0 ? std::min(smallest, reading.value) : smallest;
    }
    // A zero is a value below the clock's resolution, of which the smallest other value is a hint.
    return {hasZero ? smallest : smallest / 8};
}

double middleOf(Repeats repeats, const LogScale& scale) {
    return (scale.of(repeats[repeats.size() / 2].value) +
            scale.of(repeats[(repeats.size() - 1) / 2].value)) /
           2;
}

// Hampel's rule on the deviations of all points together: five robust standard deviations. The
// lower limit keeps the odd tick of a coarse clock from counting.
double outlierLimit(const std::vector<Repeats>& groups, const LogScale& scale) {
    std::vector<double> deviations;
    for (const Repeats repeats : groups) {
        const double middle = middleOf(repeats, scale);
        for (std::size_t i = 0; i < repeats.size(); ++i) {
            if (2 * i + 1 != repeats.size()) { // The middle one deviates by nothing, by definition.
                deviations.push_back(std::abs(scale.of(repeats[i].value) - middle));
            }
        }
    }
    return deviations.empty() ? HUGE_VAL : std::max(0.25, 5 * 1.4826 * medianOf(deviations));
}

Point pointOf(Repeats repeats, const LogScale& scale, double limit,
              std::vector<std::size_t>& outliers) {
    const double middle = middleOf(repeats, scale);
    const auto isFar = [&](const Reading& reading) {
        return std::abs(scale.of(reading.value) - middle) > limit;
    };
    // What happens often is no outlier, but how the program behaves.
    const auto far = static_cast<std::size_t>(std::ranges::count_if(repeats, isFar));
    const bool trims = repeats.size() >= 3 && far <= std::max<std::size_t>(1, repeats.size() / 10);
    Point point{.at = repeats.front().at};
    for (const Reading& reading : repeats) {
        if (trims && isFar(reading)) {
            outliers.push_back(reading.sample);
        } else {
            point.samples.push_back(reading.sample);
            const double level = scale.of(reading.value);
            const double step = level - point.level;
            point.level += step / static_cast<double>(point.count());
            point.squares += step * (level - point.level);
            point.isFirm = point.isFirm || reading.isGuess || point.count() > 2;
        }
    }
    return point;
}

// The golden ratio's multiples spread evenly without falling in step with the rows of a grid.
std::vector<Point> thinned(std::vector<Point> points) {
    const double share = static_cast<double>(mostPoints) / static_cast<double>(points.size());
    std::vector<Point> kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double draw = std::fmod(static_cast<double>(i) * std::numbers::phi, 1);
        if (draw < share * static_cast<double>(points[i].count()) || i + 1 == points.size()) {
            kept.push_back(points[i]);
        }
    }
    return kept;
}

void measureAxes(Points& points) {
    for (std::size_t i = 0; i < points.axes.size(); ++i) {
        const auto [least, most] =
            std::ranges::minmax(points.all, {}, [&](const Point& point) { return point.at[i]; });
        points.axes[i].least = least.at[i];
        points.axes[i].most = most.at[i];
    }
}

} // namespace

double LogScale::of(double value) const {
    return value >= floor ? std::log(value) : std::log(floor) + (value / floor) - 1;
}

double LogScale::valueOf(double level) const {
    const double knee = std::log(floor);
    return level >= knee ? std::exp(level) : floor * (level - knee + 1);
}

double Points::repeats() const {
    double sum = 0;
    for (const Point& point : all) {
        sum += static_cast<double>(point.count() - 1);
    }
    return sum;
}

double Points::squaresOfRepeats() const {
    double sum = 0;
    for (const Point& point : all) {
        sum += point.squares;
    }
    return sum;
}

Points pointsOf(const std::vector<std::string>& parameters, std::vector<Reading> readings) {
    std::ranges::sort(readings, {}, [](const Reading& r) { return std::tie(r.at, r.value); });
    Points points{.scale = scaleOf(readings)};
    for (const std::string& name : parameters) {
        points.axes.push_back({name});
    }
    const std::vector<Repeats> groups = repeatsOf(readings);
    const double limit = outlierLimit(groups, points.scale);
    for (const Repeats repeats : groups) {
        points.all.push_back(pointOf(repeats, points.scale, limit, points.outliers));
    }
    measureAxes(points);
    points.all = thinned(std::move(points.all));
    return points;
}

Points withPoints(const Points& points, std::vector<Point> some) {
    Points result{points.axes, points.scale, std::move(some), points.outliers};
    measureAxes(result);
    return result;
}

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace forerun::scaling
