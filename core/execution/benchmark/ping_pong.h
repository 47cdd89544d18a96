// How fast two ranks of MPI on this computer pass messages.
#pragma once

#include "core/base/cancellation.h"
#include "core/pool/processor.h"

namespace forerun {

/// Nothing without Open MPI or a second core. Throws `Cancelled`.
std::optional<Supply> measuredMessages(const Progress& progress = {});

} // namespace forerun
