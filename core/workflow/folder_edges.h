// Edges between a task that writes a folder and one that reads a file in it, or the other way
// round.
#pragma once

#include "core/workflow/task_graph.h"

namespace forerun {

/// The spelling that all names of one file share: from `workdir` if it lies there, and without a
/// closing slash.
std::string_view fileKey(std::string_view path, std::string_view workdir);

/// Their bytes are unknown. If they would close a cycle, none is added, and that is a warning.
void connectFolders(TaskGraph& graph, Warnings& warnings);

} // namespace forerun
