// Models this machine's codelets by timing plans of many sizes.
#pragma once

#include "core/fftw/study.h"

namespace forerun::fftw {

/// As /proc/cpuinfo names it, or empty.
std::string processorName();

/// Writes the model to its file. Throws `InputError` for an unknown FFTW.
Calibration calibrateHere(const CalibrationRequest& request, const Progress& progress);

} // namespace forerun::fftw
