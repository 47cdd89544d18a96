// What holds a plan's tasks in their order: the workflow's edges, and the cores, memory and GPUs
// that pass from one task to the next. Slack, the critical path and sampling all follow from this.
#pragma once

#include "core/scheduling/plan.h"
#include "core/timeline/core_lanes.h"

namespace forerun {

/// A task cannot start until `delay` after `before` has ended.
struct Constraint {
    enum class Cause : std::uint8_t { Edge, Cores, Memory, Gpus };

    TaskId before;
    Cause cause = Cause::Edge;
    double delay = 0;      ///< The transfer, for an edge.
    double spread = 0;     ///< Of that delay.
    double delayApart = 0; ///< What it would be if the two tasks were on different nodes.
};

struct PlanOrder {
    std::vector<TaskId> tasks; ///< Those placed, each after all that constrain it.
    IdVector<TaskId, std::vector<Constraint>> constraints; ///< Edges first.
    IdVector<TaskId, double> queueWaits; ///< After its last edge. Empty if no task has one.
};

/// `timeline` is the plan's, and `blocks` are that timeline's.
PlanOrder orderOf(const Problem& problem, const Plan& plan, const Timeline& timeline,
                  const std::vector<CoreBlock>& blocks);
PlanOrder orderOf(const Problem& problem, const Plan& plan);

} // namespace forerun
