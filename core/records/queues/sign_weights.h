// A quantile of the wait as a weighted sum of signs, each a time that the wait may scale with.
// The weights are learned job by job.
#pragma once

#include <array>
#include <cstddef>

namespace forerun {

inline constexpr std::size_t signCount = 13;

/// Seconds, and never negative.
using Signs = std::array<float, signCount>;

class SignWeights {
public:
    SignWeights();

    double sumOf(const Signs& signs) const;

    /// One step down the pinball loss. That needs only to know on which side the wait fell, so a
    /// job that is still waiting teaches as soon as it has passed its sum.
    void learn(const Signs& signs, bool wasExceeded, double importance);

private:
    std::array<double, signCount> weights_{};
    std::array<double, signCount> squares_{}; ///< Of all slopes so far.
};

} // namespace forerun
