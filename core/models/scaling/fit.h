// Fits a law to measurements. docs/models.md describes the method.
#pragma once

#include "core/models/scaling/law.h"
#include "core/prediction/series.h"

namespace forerun::scaling {

struct Fit {
    Law law;
    std::vector<std::size_t> outliers; ///< Places in the series.
};

/// The series needs a sample, and may have up to `mostParameters`.
Fit fitSeries(const Series& series);

inline Law fitLaw(const Series& series) {
    return fitSeries(series).law;
}

Position positionOf(const Sample& sample);

} // namespace forerun::scaling
