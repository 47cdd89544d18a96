// A forecast as `forerun plan` prints it.
#pragma once

#include "app/cli/commands.h"
#include "core/project/forecast.h"

namespace forerun::cli {

/// "2 h to 3 h", and what was assumed for it.
std::string finishText(const Range& finish, const Sampling& sampling);
std::string planText(const Forecast& forecast, const PlanOptions& options);
Tree planJson(const Forecast& forecast, const PlanOptions& options);

} // namespace forerun::cli
