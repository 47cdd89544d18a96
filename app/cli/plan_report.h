// A forecast as `forerun plan` prints it.
#pragma once

#include "app/cli/commands.h"
#include "core/project/forecast.h"

namespace forerun::cli {

/// "montage on lab: 1,738 tasks planned with heft finish in 14 min"
std::string planTitle(const Forecast& forecast);
std::string planText(const Forecast& forecast, const PlanOptions& options);
Tree planJson(const Forecast& forecast, const PlanOptions& options);

} // namespace forerun::cli
