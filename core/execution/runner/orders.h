// What the next attempt at a task asks for, and where it goes.
#pragma once

#include "core/execution/run/run.h"
#include "core/execution/runner/executor.h"

namespace forerun {

/// What another attempt on the same cluster would ask for, after this one ended so.
JobRequest requestAfter(const AttemptFacts& attempt, const RunFigures& figures, const RunPlan& plan,
                        const Recipes& recipes);
/// Its last attempt, if it had any, must have ended.
AttemptQueued nextAttemptAt(TaskId task, const Place& place, const Run& run, const Recipes& recipes,
                            double now);
/// Those of Slurm clusters that have tasks.
HoldOrders holdOrdersOf(const RunPlan& plan, const Recipes& recipes);

Order orderOf(const Run& run, const AttemptFacts& attempt);

} // namespace forerun
