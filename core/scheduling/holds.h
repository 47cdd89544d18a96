// Which tasks of a plan are spared the queue, and by which allocation or reservation.
#pragma once

#include "core/scheduling/plan.h"

namespace forerun {

/// Whether a task of that cost may go in. An allocation shares out only the cores of single nodes.
bool admits(const Hold& hold, const Cost& cost);

/// The first of the problem's holds that has the task's nodes for all of its time.
std::optional<HoldId> holdAround(const Problem& problem, const Placement& placement,
                                 const Cost& cost);

/// The lowest of its cluster's `nodes` from which `hold` is clear of the others, if there is room.
std::optional<int> roomFor(const Hold& hold, const IdVector<HoldId, Hold>& others, int nodes);

/// The pool's reservations, for a run that begins at that Unix time.
IdVector<HoldId, Hold> reservedHolds(const Pool& pool, double unixNow, Warnings& warnings);

/// When all of a placed task's data is at its place.
double dataReadyOf(const Problem& problem, const Plan& plan, TaskId task);

struct Holdings {
    /// The problem's, used or not, and then one for each job that is submitted ahead.
    IdVector<HoldId, Hold> holds;
    std::map<TaskId, HoldId> ofTask;

    std::optional<HoldId> holdOf(TaskId task) const;
    /// Those that have tasks, each cut off at the end of its last.
    std::map<HoldId, Hold> asUsed(const Plan& plan) const;
};

Holdings holdingsOf(const Problem& problem, const Plan& plan);

} // namespace forerun
