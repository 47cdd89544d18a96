// Pauses that grow for as long as asking is in vain.
#pragma once

#include <algorithm>
#include <utility>

namespace forerun::slurm {

class BackOff {
public:
    /// In seconds.
    double next() { return std::exchange(pause_, std::min(pause_ * growth, longest)); }
    void reset() { pause_ = shortest; }

private:
    static constexpr double shortest = 0.25;
    static constexpr double growth = 1.3;
    static constexpr double longest = 30;

    double pause_ = shortest;
};

} // namespace forerun::slurm
