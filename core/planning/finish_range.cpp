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

} // namespace

std::optional<Range> finishRange(const Problem& problem, const Plan& plan, const PlanOrder& order,
                                 const Sampling& sampling, const Progress& progress) {
    if (!plan.makespan()) {
        return std::nullopt;
    }
    const std::vector<SampledTask> tasks = sampledTasks(problem, plan, order);
    constexpr std::size_t drawsAtOnce = 1'000'000;
    const std::size_t count = sampling.samples.value_or(
        std::clamp<std::size_t>(drawsAtOnce / (tasks.size() + 1), 50, 2'000));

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
