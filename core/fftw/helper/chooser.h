// Chooses one transform's plan: predicts them all, and times a shortlist.
#pragma once

#include "core/fftw/helper/library.h"
#include "core/fftw/model/codelet_model.h"
#include "core/fftw/study.h"

namespace forerun::fftw {

/// Adds the plan to the wisdom, and gives its text and the candidates.
PlannedTransform choosePlan(const Arrays& arrays, const CodeletModel& model, int shortlist);

} // namespace forerun::fftw
