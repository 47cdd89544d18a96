// How much slower each kind of task is on other machines, from the runs that were made there.
#pragma once

#include "core/models/scaling/record_fit.h"

namespace forerun::scaling {

/// Fills in `transfer.measured`. A run elsewhere is compared with the law at home. Runs without
/// parameters count as one probe that was run on each machine, and are compared with one another.
/// What the other kinds show of a machine steadies a short or noisy comparison, and stands in for
/// a missing one.
void measureSlowdowns(std::vector<GroupFit>& fits, const std::set<std::string>& excluded);

} // namespace forerun::scaling
