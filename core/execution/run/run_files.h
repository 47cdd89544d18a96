// The files that are frozen into a run's folder.
#pragma once

#include "core/execution/run/run_folder.h"

namespace forerun {

/// All that a new run's folder holds.
struct PreparedRun {
    RunPlan plan;
    Recipes recipes;
    std::string workflowDocument; ///< The native JSON, with the models in it.
};

/// Makes the folder, private to its owner. An empty one may exist; anything else is refused. All of
/// these throw `InputError`.
void writeRunFiles(const RunFolder& folder, const PreparedRun& run);
RunHeading readRunHeading(const RunFolder& folder);
RunPlan readRunPlan(const RunFolder& folder);
Recipes readRecipes(const RunFolder& folder, const RunPlan& plan);

} // namespace forerun
