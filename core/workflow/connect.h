// The second half of `expand`: finds the edges that `after` and shared files make.
#pragma once

#include "core/workflow/task_graph.h"

namespace forerun {

/// Fills `dag` and `sources` of a graph that has its tasks.
void connectTasks(TaskGraph& graph, Warnings& warnings, const Progress& progress);

} // namespace forerun
