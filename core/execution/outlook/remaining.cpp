#include "core/execution/outlook/remaining.h"

#include "core/execution/attach/attachment.h"
#include "core/execution/outlook/prospects.h"

namespace forerun {

std::optional<Outlook> remainingOf(const Run& run, const Progress& progress) {
    if (run.attachment) {
        return remainingOfAttached(run, progress);
    }
    return remainingOf(*run.plan, run.history, run.taskStates, run.now, progress);
}

std::optional<Outlook> remainingOf(const RunPlan& plan, const RunHistory& history,
                                   const IdVector<TaskId, TaskState>& states, double now,
                                   const Progress& progress) {
    const auto rest = Prospects(plan, history, now).restOf(plan.itinerary, states);
    if (!rest) {
        return std::nullopt;
    }
    const auto& deadline = plan.deadline;
    Outlook outlook = outlookOf(*rest, {.assumedSpread = plan.options.assumedSpread},
                                deadline ? std::optional(*deadline - now) : std::nullopt, progress);
    const bool willLackTasks = std::ranges::count(states, TaskState::Failed) +
                                   std::ranges::count(states, TaskState::Cancelled) >
                               0;
    if (deadline && willLackTasks) {
        outlook.chanceInTime = 0;
    }
    return outlook;
}

} // namespace forerun
