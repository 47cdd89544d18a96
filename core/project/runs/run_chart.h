// A run of ours as Gantt charts. Both have the task and kind ids of the workflow as it was
// launched.
#pragma once

#include "core/chart/gantt_chart.h"
#include "core/execution/run/run.h"

namespace forerun {

/// Only names, kinds and edges, and one step for each kind.
std::shared_ptr<const TaskGraph> graphOf(const RunPlan& plan);

/// Without the tasks whose time was unknown, and those that follow them.
GanttChart plannedChartOf(const RunPlan& plan, std::shared_ptr<const TaskGraph> graph);
/// What has happened until `run.now`, with queue waits, retries and copies.
GanttChart actualChartOf(const Run& run, std::shared_ptr<const TaskGraph> graph);

} // namespace forerun
