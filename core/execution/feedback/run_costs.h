// What the tasks of a run would take on other clusters than their own, by its frozen models.
#pragma once

#include "core/execution/feedback/mobility.h"
#include "core/execution/outlook/prospects.h"

namespace forerun {

/// Immutable, and good for all revisions of the run's plan.
class RunCosts {
public:
    /// Reads the run's workflow. Throws `InputError`.
    explicit RunCosts(const Run& run, const Progress& progress = {});

    const TaskGraph& graph() const { return *workload_.graph; }
    /// As `plan` would have it. Nothing unless the task gets the same cores there, and its memory.
    std::optional<Distribution> timeOn(ClusterId cluster, TaskId task, const RunPlan& plan) const;

    /// Where a task may be placed.
    enum class Reach : std::uint8_t { OwnCluster, Anywhere };
    /// For a scheduler: times as the run has shown them, and none on a cluster that a task must not
    /// go to. `usableNodes` binds only those that may go anywhere.
    Workload workloadFor(const Run& run, const Prospects& prospects,
                         const IdVector<TaskId, Reach>& reaches,
                         const IdVector<ClusterId, int>& usableNodes) const;

private:
    Workload workload_;
    CostTable table_;
    IdVector<TaskId, bool> declaresFiles_;
};

} // namespace forerun
