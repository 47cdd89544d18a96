// Forecasts the next value of a series as the Network Weather Service does (Wolski, HPDC 1997):
// several simple predictors follow it, and the one that has erred least answers.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace forerun {

struct NextValue {
    struct Standing {
        std::string_view predictor;
        double error = 0; ///< The mean absolute one, in which recent values weigh most.
    };

    double value = 0;
    std::string_view predictor;
    /// The root mean square error of the answers so far. Unknown until there are a few.
    std::optional<double> error;
    std::vector<Standing> standings; ///< The best first.
    std::vector<double> answers;     ///< What it forecast for each value from the second on.
};

/// `values` are in order of time, and there is at least one.
NextValue nextValueOf(std::span<const double> values);

} // namespace forerun
