#include "core/scheduling/search/step_widths.h"

#include "core/scheduling/algorithms/algorithms.h"

#include <set>

namespace forerun {
namespace {

struct OpenStep {
    std::vector<TaskId> tasks;
    std::set<int> widths; ///< Those of its first task.
    double work = 0;
};

// The one with most work first.
std::vector<OpenStep> openStepsOf(const Problem& problem) {
    std::map<StepId, OpenStep> steps;
    for (const TaskId task : problem.openTasks()) {
        const Step& declared = problem.graph().stepOf(task);
        if (!declared.cores.isOpen() && !declared.nodes.isOpen()) {
            continue;
        }
        OpenStep& step = steps[problem.graph().tasks[task].step];
        step.tasks.push_back(task);
        // The first task stands for the step.
        if (step.tasks.size() > 1) {
            continue;
        }
        for (const ClusterId cluster : problem.pool().clusters.ids()) {
            for (const Cost& cost : problem.choicesOn(task, cluster)) {
                step.widths.insert(cost.width());
                step.work = std::max(step.work, cost.seconds * cost.width());
            }
        }
    }
    std::vector<OpenStep> open;
    for (auto& [id, step] : steps) {
        step.work *= static_cast<double>(step.tasks.size());
        if (step.widths.size() > 1) {
            open.push_back(std::move(step));
        }
    }
    std::ranges::stable_sort(open, std::greater(), &OpenStep::work);
    return open;
}

} // namespace

std::optional<Plan> planWithOtherWidths(const Problem& problem, double passes,
                                        const Progress& progress) {
    std::optional<Plan> best;
    IdVector<TaskId, int> bestWidths = problem.widths();
    for (const OpenStep& step : openStepsOf(problem)) {
        for (const int width : step.widths) {
            if (--passes < 0) {
                return best;
            }
            IdVector<TaskId, int> widths = bestWidths;
            for (const TaskId task : step.tasks) {
                widths[task] = width;
            }
            Plan plan = scheduleHeft(problem.withWidths(widths), progress);
            if (!best || plan.end() < best->end()) {
                best = std::move(plan);
                bestWidths = std::move(widths);
            }
        }
    }
    return best;
}

} // namespace forerun
