// Changes to a workflow's shape that keep all references to its steps right. Steps are named by
// id. Whether the result still expands is for the caller to check.
#pragma once

#include "core/workflow/task_graph.h"

#include <set>

namespace forerun {

using StepIds = std::set<std::string>;

/// Returns the id that it chose.
std::string addStep(Workflow& workflow, Point position);
void removeSteps(Workflow& workflow, const StepIds& ids);
/// Throws `InputError` if the id is empty or taken.
void renameStep(Workflow& workflow, const std::string& id, const std::string& newId);
/// Applies `change` to each of the steps, and forgets kinds that no step has any more.
void changeSteps(Workflow& workflow, const StepIds& ids, const std::function<void(Step&)>& change);

/// The child's entry of `after` for the parent, which is added if there is none.
Dependency& connectSteps(Workflow& workflow, const std::string& parent, const std::string& child);
/// Removes the child's entries of `after` for the parent, and the inputs that make edges between
/// the two in `graph`.
void disconnectSteps(Workflow& workflow, const TaskGraph& graph, const std::string& parent,
                     const std::string& child);

/// A workflow of these steps alone. Their `after` may name steps that it lacks.
Workflow copySteps(const Workflow& workflow, const StepIds& ids);
/// Adds the steps of `copied` under free ids and with output files of their own, moved by `shift`.
/// Returns those ids.
StepIds pasteSteps(Workflow& workflow, Workflow copied, Point shift);

/// The way by which one step already leads to another, which an edge back would make a cycle of.
class Reach {
public:
    enum class Direction : std::uint8_t { Upstream, Downstream };

    /// The graph must outlive this.
    Reach(const TaskGraph& graph, StepId start, Direction direction);

    /// The tasks from the start to `step`, or from `step` to the start if that is the way that the
    /// edges point. Empty if there is no such way.
    std::vector<TaskId> pathTo(StepId step) const;

private:
    Direction direction_;
    IdVector<TaskId, std::optional<TaskId>> reachedFrom_;
    IdVector<StepId, std::optional<TaskId>> firstReached_;
};

} // namespace forerun
