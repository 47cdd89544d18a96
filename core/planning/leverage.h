// Which step matters: what the whole run gains if one kind of task becomes faster.
#pragma once

#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

struct Leverage {
    KindId kind;
    double gain = 0;        ///< In seconds of the makespan.
    double shareOfWork = 0; ///< Of the plan's core time, which says little about the gain.
};

inline constexpr double defaultSpeedUp = 2;

/// The largest gain first, for the kinds that could gain most if there are very many. A gain is the
/// share by which a quick plan shortens, times the length of `plan`, which must be complete.
std::vector<Leverage> leverageOf(const Problem& problem, const Plan& plan, double speedUp,
                                 const Progress& progress = {});

} // namespace forerun
