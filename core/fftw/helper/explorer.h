// Asks FFTW's solvers what they could do with a transform, and runs nothing.
#pragma once

#include "core/fftw/helper/library.h"
#include "core/fftw/model/plan_space.h"

namespace forerun::fftw {

/// The plans among which FFTW_MEASURE would choose, and some more for sizes above 256K.
PlanSpace explore(const Arrays& arrays);

} // namespace forerun::fftw
