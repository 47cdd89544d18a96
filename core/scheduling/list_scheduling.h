// What list schedulers share: costs averaged over the pool, ranks, and the loop over ready tasks.
#pragma once

#include "core/scheduling/plan_builder.h"

#include <functional>

namespace forerun {

using Ranks = IdVector<TaskId, double>;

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

/// A rank without the last bits, in which equal sums differ by their order of addition.
double roundedRank(double rank);

using Chooser = std::function<Placement(const PlanBuilder& builder, TaskId task)>;

/// Again and again, places the ready task of highest priority where `choose` says. A tie goes to
/// the task declared first.
Plan listSchedule(const Problem& problem, const Ranks& priorities, const Chooser& choose,
                  const Progress& progress);

} // namespace forerun
