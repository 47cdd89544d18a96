// Carries out a request for plans: chooses them, checks them, and sets FFTW's own beside them.
#pragma once

#include "core/fftw/study.h"

namespace forerun::fftw {

Study planHere(const PlanRequest& request, const Progress& progress);

} // namespace forerun::fftw
