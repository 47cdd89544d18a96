// Scales a written time to the records, where those cannot show how it grows. One run at one size
// says how long that size takes, and the formula's author knows what other sizes do.
#pragma once

#include "core/models/scaling/record_fit.h"
#include "core/workflow/workflow.h"

namespace forerun {

struct Calibration {
    ModelPointer model;
    std::size_t samples = 0;
    std::vector<std::string> unvaried;

    /// What it rests on, for people.
    std::string basis() const;
};

/// Those of `names` that the fit's times were measured at, but at too few values or over too narrow
/// a range for a law.
std::vector<std::string> unvariedAmong(const std::vector<std::string>& names, const GroupFit& fit,
                                       std::size_t fewestValues = 2);

/// Nothing where the fitted law serves better: the records vary all that the formula depends on,
/// contradict it, or lack one of its names. The fit must have a law for the time.
std::optional<Calibration> calibrated(const Timing& written, const GroupFit& fit);

} // namespace forerun
