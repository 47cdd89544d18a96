// Which tasks decide when a plan ends, and why each task starts when it does.
#pragma once

#include "core/scheduling/plan_order.h"

namespace forerun {

struct PlanAnalysis {
    /// How much longer a task may take before the plan, kept in its order, ends later.
    IdVector<TaskId, std::optional<double>> slack;
    /// What the task waits for last. Nothing if it starts as soon as the start state allows.
    IdVector<TaskId, std::optional<Constraint>> waitsFor;
    /// First to last: the task that ends the plan, what that one waits for, and so on.
    std::vector<TaskId> criticalPath;
    IdVector<TaskId, bool> onCriticalPath;
};

PlanAnalysis analyse(const Plan& plan, const PlanOrder& order);

} // namespace forerun
