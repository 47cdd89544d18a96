// Tells the user what a plan could not take into account.
#pragma once

#include "core/scheduling/problem.h"

namespace forerun {

/// Unknown times, unknown sizes, clusters that the pool lacks, and inputs held at a site.
void warnOfBlindSpots(const Workload& workload, const Problem& problem, Warnings& warnings);

} // namespace forerun
