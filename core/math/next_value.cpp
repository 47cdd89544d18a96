#include "core/math/next_value.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace forerun {
namespace {

struct SimplePredictor {
    std::string_view name;
    /// The last guess moves towards the last value by this share, or by more while there are few.
    double gain = 0;
    std::size_t window = 0; ///< If not zero, it goes by so many last values instead.
    bool isMedian = false;

    double next(double guess, std::span<const double> past) const {
        if (window == 0) {
            return std::lerp(guess, past.back(),
                             std::max(gain, 1 / static_cast<double>(past.size())));
        }
        const std::span<const double> recent = past.last(std::min(window, past.size()));
        if (!isMedian) {
            return std::reduce(recent.begin(), recent.end()) / static_cast<double>(recent.size());
        }
        std::vector<double> sorted(recent.begin(), recent.end());
        std::ranges::sort(sorted);
        return std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]);
    }
};

// Of those that have erred alike, the first wins.
constexpr auto simplePredictors = std::to_array<SimplePredictor>({
    {"mean of all", 0},
    {"last value", 1},
    {"smoothing by 0.1", 0.1},
    {"smoothing by 0.3", 0.3},
    {"smoothing by 0.6", 0.6},
    {"mean of 5", 0, 5},
    {"mean of 20", 0, 20},
    {"median of 5", 0, 5, true},
    {"median of 21", 0, 21, true},
});

} // namespace

NextValue nextValueOf(std::span<const double> values) {
    constexpr std::size_t remembered = 100;
    constexpr std::size_t fewestErrors = 3;
    std::array<double, simplePredictors.size()> guesses{};
    std::array<double, simplePredictors.size()> errors{};
    const auto leader = [&] { return std::ranges::min_element(errors) - errors.begin(); };
    guesses.fill(values.front());
    double square = 0;
    NextValue next;
    for (std::size_t at = 1; at < values.size(); ++at) {
        const double share = 1 / static_cast<double>(std::min(at, remembered));
        const double answer = next.answers.emplace_back(guesses[leader()]);
        square = std::lerp(square, std::pow(answer - values[at], 2), share);
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            errors[i] = std::lerp(errors[i], std::abs(guesses[i] - values[at]), share);
            guesses[i] = simplePredictors[i].next(guesses[i], values.first(at + 1));
        }
    }
    next.value = guesses[leader()];
    next.predictor = simplePredictors[leader()].name;
    next.error = values.size() > fewestErrors ? std::optional(std::sqrt(square)) : std::nullopt;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        next.standings.push_back({simplePredictors[i].name, errors[i]});
    }
    std::ranges::stable_sort(next.standings, {}, &NextValue::Standing::error);
    return next;
}

} // namespace forerun
