// The plan and the recipes of a run as text, with a line for each task.
#pragma once

#include "core/execution/run/run_plan.h"

namespace forerun {

std::string planLines(const RunPlan& plan);
std::string recipeLines(const Recipes& recipes);

// Both throw `InputError`, at `file`.
RunPlan parsePlanLines(RunHeading heading, std::string_view text, const std::string& file);
Recipes parseRecipeLines(const RunPlan& plan, std::string_view text, const std::string& file);

} // namespace forerun
