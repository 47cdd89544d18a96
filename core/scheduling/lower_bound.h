// A time before which no plan can end.
#pragma once

#include "core/scheduling/problem.h"

namespace forerun {

/// The largest of: the longest path with each task at its fastest and transfers free; all work
/// over all speed; and the same for memory. It holds whatever the unknown times turn out to be.
double lowerBound(const Problem& problem);

} // namespace forerun
