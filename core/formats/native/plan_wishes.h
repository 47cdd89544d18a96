// What a workflow file says about how to plan it: `pins`, `quality` and `planning`.
#pragma once

#include "core/base/field.h"
#include "core/workflow/workflow.h"

namespace forerun {

/// The workflow must have its parameters.
void readPlanWishes(const Field& root, Workflow& workflow);
void addPlanWishes(Tree& root, const Workflow& workflow);

/// "90" or "90%", as a file or an argument gives it. Absent for "mean".
std::optional<double> readPercentile(const Field& field);
/// "redo", "restart", "checkpoint 30s" or "checkpoint 30s every 20min"
FailureRecovery readRecovery(const Field& field);
std::string toString(const FailureRecovery& recovery);

} // namespace forerun
