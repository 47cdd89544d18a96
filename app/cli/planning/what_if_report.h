// What `forerun plan` adds on request: the other algorithms, and which step matters.
#pragma once

#include "app/cli/commands.h"
#include "core/project/forecast.h"

namespace forerun::cli {

void addStandings(Answer& answer, const Forecast& forecast, const Effort& effort);
void addLeverage(Answer& answer, const Forecast& forecast, double speedUp);

} // namespace forerun::cli
