#include "core/scheduling/analysis.h"

#include <ranges>

namespace forerun {
namespace {

Interval timeOf(const Plan& plan, TaskId task) {
    const auto& placement = plan.placements[task];
    return placement ? placement->time : Interval();
}

// How long after the constraint is met the task starts. Schedulers add the same numbers, so
// this is exactly zero for what a task waits for.
double gapOf(const Plan& plan, const PlanOrder& order, TaskId task, const Constraint& constraint) {
    const bool queues = constraint.cause == Constraint::Cause::Edge && !order.queueWaits.empty();
    const double met = timeOf(plan, constraint.before).end + constraint.delay +
                       (queues ? order.queueWaits[task] : 0);
    return std::max(0.0, timeOf(plan, task).start - met);
}

void findSlack(const Plan& plan, const PlanOrder& order, PlanAnalysis& analysis) {
    const double end = plan.end();
    IdVector<TaskId, double> slack(plan.placements.size(), end);
    for (const TaskId task : std::views::reverse(order.tasks)) {
        slack[task] = std::min(slack[task], end - timeOf(plan, task).end);
        analysis.slack[task] = slack[task];
        for (const Constraint& constraint : order.constraints[task]) {
            const double gap = gapOf(plan, order, task, constraint);
            slack[constraint.before] = std::min(slack[constraint.before], gap + slack[task]);
            if (gap == 0 && !analysis.waitsFor[task]) {
                analysis.waitsFor[task] = constraint;
            }
        }
    }
}

void findCriticalPath(const Plan& plan, const PlanOrder& order, PlanAnalysis& analysis) {
    if (order.tasks.empty()) {
        return;
    }
    std::optional<TaskId> task =
        std::ranges::max(std::views::reverse(order.tasks), {},
                         [&](TaskId other) { return timeOf(plan, other).end; });
    while (task) {
        analysis.criticalPath.push_back(*task);
        analysis.onCriticalPath[*task] = true;
        const auto& constraint = analysis.waitsFor[*task];
        task = constraint ? std::optional(constraint->before) : std::nullopt;
    }
    std::ranges::reverse(analysis.criticalPath);
}

} // namespace

PlanAnalysis analyse(const Plan& plan, const PlanOrder& order) {
    const std::size_t count = plan.placements.size();
    PlanAnalysis analysis{.slack = IdVector<TaskId, std::optional<double>>(count),
                          .waitsFor = IdVector<TaskId, std::optional<Constraint>>(count),
                          .onCriticalPath = IdVector<TaskId, bool>(count)};
    findSlack(plan, order, analysis);
    findCriticalPath(plan, order, analysis);
    return analysis;
}

} // namespace forerun
