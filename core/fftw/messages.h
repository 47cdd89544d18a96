// The requests and results of a study as trees. They pass to and from forerun-fftw as JSON, and
// the results are also what --json prints.
#pragma once

#include "core/base/field.h"
#include "core/fftw/study.h"

namespace forerun::fftw {

Tree treeOf(const Diagnostic& diagnostic);
Tree treeOf(const CalibrationRequest& request);
Tree treeOf(const Calibration& calibration);
Tree treeOf(const PlanRequest& request);
Tree treeOf(const Study& study);
/// Without its wisdom and warnings.
Tree findingsOf(const Study& study);

Diagnostic diagnosticFrom(const Field& field, Severity severity);
CalibrationRequest calibrationRequestFrom(const Field& field);
Calibration calibrationFrom(const Field& field);
PlanRequest planRequestFrom(const Field& field);
Study studyFrom(const Field& field);

} // namespace forerun::fftw
