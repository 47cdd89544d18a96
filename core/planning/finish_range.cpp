#include "core/planning/finish_range.h"

#include <random>

namespace forerun {
namespace {

struct SampledTask {
    TaskId task;
    double notBefore;
    Distribution time;
};

std::vector<SampledTask> sampledTasks(const Problem& problem, const Plan& plan,
                                      const PlanOrder& order) {
    std::map<NodeRef, double> freeFrom;
    for (const auto& [node, until] : problem.state().busyNodes) {
        freeFrom[node] = std::max(freeFrom[node], until);
    }
    std::vector<SampledTask> tasks;
    for (const TaskId task : order.tasks) {
        const auto& [place, time] = plan.placements[task].value();
        if (!problem.isOpen(task)) {
            tasks.push_back({task, time.start, Distribution(time.length(), 0)});
            continue;
        }
        double notBefore = problem.state().now;
        for (const int node : place.nodes) {
            notBefore = std::max(notBefore, freeFrom[{place.cluster, node}]);
        }
        tasks.push_back({task, notBefore, problem.costOn(task, place.cluster)->time});
    }
    return tasks;
}

// As many as take about 20 ms, so that the range keeps up with edits.
std::size_t quickSampleCount(const PlanOrder& order) {
    constexpr std::size_t budget = 3'000'000;
    constexpr std::size_t costOfDraw = 12; // Where following one constraint costs 1.
    std::size_t cost = 1;
    for (const TaskId task : order.tasks) {
        cost += costOfDraw + order.constraints[task].size();
    }
    return std::clamp<std::size_t>(budget / cost, 50, 2'000);
}

} // namespace

std::optional<Range> finishRange(const Problem& problem, const Plan& plan, const PlanOrder& order,
                                 const Sampling& sampling, const Progress& progress) {
    if (!plan.makespan()) {
        return std::nullopt;
    }
    const std::vector<SampledTask> tasks = sampledTasks(problem, plan, order);
    const std::size_t count = sampling.samples.value_or(quickSampleCount(order));

    std::mt19937_64 random(sampling.seed);
    std::normal_distribution<double> score;
    IdVector<TaskId, double> ends(plan.placements.size());
    std::vector<double> finishes(count);
    for (std::size_t sample = 0; sample < count; ++sample) {
        progress.advance(sample, count);
        for (const auto& [task, notBefore, time] : tasks) {
            double start = notBefore;
            for (const Constraint& constraint : order.constraints[task]) {
                start = std::max(start, ends[constraint.before] + constraint.delay);
            }
            ends[task] = start + time.atScore(score(random), sampling.assumedSpread);
            finishes[sample] = std::max(finishes[sample], ends[task]);
        }
    }
    Range range = rangeOf(std::move(finishes));
    range.spreadAssumed =
        std::ranges::any_of(tasks, [](const SampledTask& task) { return !task.time.spread(); });
    return range;
}

} // namespace forerun
