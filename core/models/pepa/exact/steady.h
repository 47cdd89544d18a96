// What a system does in the long run.
#pragma once

#include "core/models/pepa/exact/state_space.h"

namespace forerun::pepa {

struct Measures {
    std::vector<double> throughputs; ///< For each channel.
    std::vector<double> populations; ///< The mean of each.
};

/// Given the chance of each state.
Measures measuresOf(const System& system, const StateSpace& space, std::span<const double> chances,
                    const Progress& progress = {});

struct Steady {
    std::vector<double> chances; ///< Empty if there is no steady state, or it was not found.
    std::string whyNot;
};

Steady steadyStateOf(const StateSpace& space, const Progress& progress = {});

/// The share of its components' members that a population is.
double utilisationOf(const System& system, const Population& population, double count);

/// The states just after that action, as likely as they are in the long run. Throws `InputError`.
Beginnings beginningsAfter(const System& system, const StateSpace& space, Index channel,
                           const Progress& progress = {});

} // namespace forerun::pepa
