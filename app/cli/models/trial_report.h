// The runs of a trial, for people and for scripts.
#pragma once

#include "core/execution/trial/workflow_trial.h"

namespace forerun::cli {

/// A row for each point.
std::string summaryTable(const Trial& trial, const std::vector<TrialRun>& runs);
std::string outputsOfFailures(const std::vector<StepFailure>& failures);
Tree measurementTree(const Trial& trial, const TrialRun& run);

} // namespace forerun::cli
