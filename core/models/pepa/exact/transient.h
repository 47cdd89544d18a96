// Where a chain is at a time, and when it reaches its goal. Both go by uniformisation: the chain
// jumps at the ticks of one Poisson process.
#pragma once

#include "core/math/distribution.h"
#include "core/models/pepa/exact/state_space.h"

namespace forerun::pepa {

/// In arcs followed. It takes some minutes.
inline constexpr double usualWorkLimit = 2e11;

/// The mean of each population at each time. The times ascend. Throws `TooLarge`.
std::vector<std::vector<double>> transientOf(const System& system, const StateSpace& space,
                                             std::span<const double> times,
                                             const Progress& progress = {});

/// The time until the goal with which the states were derived.
class Passage {
public:
    /// Throws `TooLarge`.
    Passage(const System& system, const StateSpace& space, double mostWork = usualWorkLimit,
            const Progress& progress = {});

    /// That it is ever reached. If that is above zero, the time is of those courses that do.
    double chance() const { return reached_.back(); }
    double mean() const;
    double spread() const;
    Range range() const;

    double chanceBy(double time) const;

private:
    double momentOf(int order) const;
    double quantile(double probability) const;

    double tickRate_;
    std::vector<double> reached_; ///< By each tick.
};

} // namespace forerun::pepa
