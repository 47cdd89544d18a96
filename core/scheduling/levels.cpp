// The standard scheduler of VGrADS (Mandal and others, HPDC 2005): level by level, whichever of
// min-min, max-min and sufferage ends the level first.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/algorithms/batch_scheduling.h"

#include <array>

namespace forerun {
namespace {

// A task's level is one more than its deepest parent's. Each is in order of upward rank.
std::vector<std::vector<TaskId>> levelsOf(const Problem& problem) {
    const Dag& dag = problem.dag();
    IdVector<TaskId, std::size_t> depths(dag.taskCount());
    std::vector<std::vector<TaskId>> levels;
    for (const TaskId task : problem.openTasks()) {
        for (const EdgeId edge : dag.incoming(task)) {
            if (const TaskId parent = dag.arcs()[edge].from; problem.isOpen(parent)) {
                depths[task] = std::max(depths[task], depths[parent] + 1);
            }
        }
        levels.resize(std::max(levels.size(), depths[task] + 1));
        levels[depths[task]].push_back(task);
    }
    const Ranks ranks = upwardRanks(problem, MeanCosts(problem));
    for (std::vector<TaskId>& level : levels) {
        std::ranges::sort(level, {},
                          [&](TaskId task) { return std::pair(-roundedRank(ranks[task]), task); });
    }
    return levels;
}

struct LevelPlan {
    std::vector<std::pair<TaskId, Offer>> offers;
    double end = 0;
};

LevelPlan tryLevel(PlanBuilder& builder, const std::vector<TaskId>& level, const BatchRule& rule,
                   const Progress& progress) {
    LevelPlan tried;
    builder.beginTrial();
    Batch batch(builder, rule);
    for (auto next = level.begin(); tried.offers.size() < level.size();) {
        progress.check();
        while (next != level.end() && !batch.isFull()) {
            batch.add(*next++);
        }
        const TaskId task = batch.placeOne();
        const Slot& slot = builder.sketch().tasks[task];
        tried.offers.emplace_back(task, Offer{slot.node, slot.cost, slot.time});
        tried.end = std::max(tried.end, slot.time.end);
    }
    builder.rollBack();
    return tried;
}

} // namespace

Plan scheduleLevels(const Problem& problem, const Progress& progress) {
    const std::array rules{minMinRule(), maxMinRule(), sufferageRule()};
    PlanBuilder builder(problem);
    std::size_t placed = 0;
    for (const std::vector<TaskId>& level : levelsOf(problem)) {
        LevelPlan shortest{.end = infinite};
        for (const BatchRule& rule : rules) {
            if (LevelPlan tried = tryLevel(builder, level, rule, progress);
                tried.end < shortest.end) {
                shortest = std::move(tried);
            }
        }
        for (const auto& [task, offer] : shortest.offers) {
            progress.advance(placed++, problem.openTasks().size());
            builder.place(task, offer);
        }
    }
    return builder.finish();
}

} // namespace forerun
