// How the demands of an outline grow, and how many ranks they need.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/demand/calculator.h"

namespace forerun::demand {

/// How one result answers to one input.
struct Growth {
    std::string result;
    std::string input;
    /// The factor by which it grows if the input doubles.
    std::optional<double> onDoubling;
    /// The slope, on the line through any steps. Unknown for a quantity of the user's.
    std::optional<double> slope;
    /// The power of the input that it grows like here.
    std::optional<double> exponent;
};

/// For each known result of the block, along each input.
std::vector<Growth> growthOf(const Outline& outline, const Calculator& calculator,
                             const Scope& arguments, std::size_t block = 0);

inline constexpr int mostRanks = 1 << 20;

/// The fewest ranks that the program runs on, and of which each holds at most `bytes`. Nothing if
/// not even `mostRanks` will do. Throws `InputError` if the outline cannot tell.
std::optional<int> fewestRanksFor(const Outline& outline, Scope arguments, double bytes,
                                  const Progress& progress = {});

} // namespace forerun::demand
