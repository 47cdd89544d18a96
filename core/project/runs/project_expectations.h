// What a project leads one to expect of the jobs in another engine's log.
#pragma once

#include "core/execution/attach/expectations.h"
#include "core/project/project.h"

namespace forerun {

/// From its active workflow, its models and its records, but for those that were read from `log`
/// itself. Throws `InputError` for a workflow that does not expand.
std::shared_ptr<const Expectations> expectationsOf(const Project& project,
                                                   const std::filesystem::path& log,
                                                   Warnings& warnings,
                                                   const Progress& progress = {});

} // namespace forerun
