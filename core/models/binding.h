// Gives each step its model: one from the library, or one made of the time written in place.
#pragma once

#include "core/prediction/workload.h"

namespace forerun {

/// Expands the workflow, binds its models and lets its sizes flow. Throws `InputError`.
Workload workloadOf(std::shared_ptr<const Workflow> workflow, const ModelLibrary& library,
                    Warnings& warnings, const Progress& progress = {});

} // namespace forerun
