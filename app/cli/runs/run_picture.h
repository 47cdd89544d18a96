// The Gantt chart of a past run, for `inspect --gantt`.
#pragma once

#include "app/cli/commands.h"
#include "core/project/project.h"

namespace forerun::cli {

/// Writes the chart of the chosen set of records, and returns what to tell the user.
std::string drawPastRun(const InspectOptions& options, const Project& project, Warnings& warnings);

} // namespace forerun::cli
