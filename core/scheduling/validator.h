// Checks a plan against its problem. It shares no code with the schedulers, so that it cannot
// share their mistakes.
#pragma once

#include "core/scheduling/plan.h"

namespace forerun {

/// One sentence for each rule that the plan breaks; none if it is valid.
std::vector<std::string> validate(const Problem& problem, const Plan& plan);

} // namespace forerun
