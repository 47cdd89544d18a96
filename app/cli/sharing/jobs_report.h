// What `plan` adds where clusters have queues: the plan's holds, and the other ways to get cores.
#pragma once

#include "app/cli/commands.h"
#include "core/project/forecast.h"

namespace forerun::cli {

void addJobs(Answer& answer, const Forecast& forecast, const Sampling& sampling);

} // namespace forerun::cli
