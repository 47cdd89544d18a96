// What list schedulers share: costs averaged over the pool, ranks, and the loop over ready tasks.
#pragma once

#include "core/scheduling/ready_tasks.h"

#include <functional>

namespace forerun {

/// Costs before it is known where anything runs.
struct MeanCosts {
    explicit MeanCosts(const Problem& problem);

    IdVector<TaskId, double> task; ///< Over the nodes that the task may run on.
    IdVector<EdgeId, double> edge; ///< Over all pairs of different nodes.
};

/// The mean of `value(cluster)` over the nodes that an open task may run on.
double meanOverNodes(const Problem& problem, TaskId task,
                     const std::function<double(ClusterId)>& value);

/// The longest way from the start of each open task to the end of the workflow.
Ranks upwardRanks(const Problem& problem, const MeanCosts& mean);
/// The longest way from the start of the workflow to the start of each open task.
Ranks downwardRanks(const Problem& problem, const MeanCosts& mean);

/// Again and again, places the ready task of highest priority where `choose(builder, task)` says.
template <class Chooser>
void placeInOrder(PlanBuilder& builder, const Ranks& priorities, const Chooser& choose,
                  const Progress& progress) {
    ReadyTasks ready(builder.problem(), builder.flow(), priorities);
    for (std::size_t placed = 0; !ready.empty(); ++placed) {
        progress.advance(placed, builder.problem().openTasks().size());
        const TaskId task = ready.take();
        builder.place(task, choose(builder, task));
        ready.release(task);
    }
}

template <class Chooser>
Plan listSchedule(const Problem& problem, const Ranks& priorities, const Chooser& choose,
                  const Progress& progress) {
    PlanBuilder builder(problem);
    placeInOrder(builder, priorities, choose, progress);
    return builder.finish();
}

} // namespace forerun
