// The fluid analysis: populations as real numbers that follow differential equations.
#pragma once

#include "core/base/cancellation.h"
#include "core/models/pepa/goal.h"

namespace forerun::pepa {

/// Each population at each time. The times ascend. Throws `InputError`.
std::vector<std::vector<double>> fluidOf(const System& system, std::span<const double> times,
                                         const Progress& progress = {});

/// When the population is within half a member of the goal. Nothing if it settles short of that.
std::optional<double> fluidTimeUntil(const System& system, const Goal& goal,
                                     const Progress& progress = {});

/// A round time by which the system has nearly settled, to end a chart with.
double horizonOf(const System& system, const Progress& progress = {});

/// From zero to `end`, in so many equal steps.
std::vector<double> evenTimes(double end, int steps);

/// If some populations are too small for the fluid answer to be the mean.
std::optional<Diagnostic> smallPopulationsOf(const System& system);

/// The equations as lines of text: first the flow of each shared action, then each slot's.
std::vector<std::string> equationsOf(const System& system);

} // namespace forerun::pepa
