// How long a run still has to go: what is left of its plan is played from how things stand.
#pragma once

#include "core/execution/run/run.h"
#include "core/planning/finish_range.h"

namespace forerun {

/// The range counts from `run.now`; for an interrupted run, from its resumption. It is zero once
/// the run has ended. A kind's times are corrected by those of its tasks that have finished,
/// and standing violations slow their attempts and nodes. Nothing while a task is left whose time
/// is unknown even so.
std::optional<Outlook> remainingOf(const Run& run, const Progress& progress = {});
/// The same from its parts.
std::optional<Outlook> remainingOf(const RunPlan& plan, const RunHistory& history,
                                   const IdVector<TaskId, TaskState>& states, double now,
                                   const Progress& progress = {});

} // namespace forerun
