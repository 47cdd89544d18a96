// Tolerances that follow from how healthy runs have kept their promises.
#pragma once

#include "core/execution/run/run.h"
#include "core/workflow/contract_terms.h"

#include <span>

namespace forerun {

/// For each kind, the tolerance that a task like those of the runs exceeds with at most that risk.
/// It goes by attempts that succeeded, had a promised time, and were not slowed by other load.
ContractBook tunedTerms(std::span<const Run> runs, double risk);

} // namespace forerun
