#include "core/execution/run/run_plan.h"

namespace forerun {

Dag RunPlan::dag() const {
    IdVector<EdgeId, Arc> arcs;
    for (const TaskId task : tasks.ids()) {
        for (const Constraint& constraint : itinerary.legs[task].constraints) {
            if (constraint.cause == Constraint::Cause::Edge) {
                arcs.add({constraint.before, task});
            }
        }
    }
    return {tasks.size(), std::move(arcs)};
}

} // namespace forerun
