// What must hold before a workflow's commands may be run.
#pragma once

#include "core/execution/run/run_plan.h"

namespace forerun {

/// With the clusters that cannot be run on marked as unavailable. Throws `InputError` if none is
/// left.
Pool runnablePartOf(Pool pool, Warnings& warnings);

/// Throws `InputError` for recorded commands, a task without one, or a missing working folder.
void requireRunnable(const Workflow& workflow, bool adoptCommands);

/// Throws `InputError` for what no shell can be given. Warns of inputs that are nowhere to be had.
void checkRecipes(const TaskGraph& graph, const Recipes& recipes, Warnings& warnings);

} // namespace forerun
