// Fits a law to measurements. docs/models.md describes the method.
#pragma once

#include "core/models/scaling/law.h"
#include "core/prediction/series.h"

namespace forerun::scaling {

/// The series needs a sample, and may have up to `mostParameters`.
Law fitLaw(const Series& series);

Position positionOf(const Sample& sample);

} // namespace forerun::scaling
