#include "core/scheduling/plan.h"

#include "core/scheduling/holds.h"

namespace forerun {
namespace {

// Tells the transfers into a task, and returns when the last of its data is there.
double tellTransfers(const Problem& problem, const Plan& plan, TaskId task, const Place& place,
                     TimelineBuilder& builder) {
    double ready = problem.fetchSeconds(task, place.cluster);
    for (const EdgeId edge : problem.dag().incoming(task)) {
        const auto& parent = plan.placements[problem.dag().arcs()[edge].from];
        if (!parent) {
            continue;
        }
        const double arrival =
            parent->time.end + problem.transferSeconds(edge, parent->place, place);
        if (arrival > parent->time.end) {
            builder.add(TransferStarted{parent->time.end, edge, parent->place.firstNode(),
                                        place.firstNode()});
            builder.add(TransferEnded{arrival, edge});
        }
        ready = std::max(ready, arrival);
    }
    return ready;
}

void addQueues(const Problem& problem, const Plan& plan, Timeline& timeline) {
    const Holdings holdings = holdingsOf(problem, plan);
    for (const auto& [id, hold] : holdings.asUsed(plan)) {
        timeline.holds.push_back(hold);
    }
    for (const TaskId task : problem.openTasks()) {
        const Place& place = plan.placements[task].value().place;
        if (const double wait = problem.costs().of(task, place)->wait;
            wait > 0 && !holdings.holdOf(task)) {
            const double ready = dataReadyOf(problem, plan, task);
            timeline.queued.push_back({task, place.cluster, {ready, ready + wait}});
        }
    }
}

} // namespace

double Plan::end() const {
    double latest = 0;
    for (const auto& placement : placements) {
        latest = std::max(latest, placement ? placement->time.end : 0);
    }
    return latest;
}

std::optional<double> Plan::makespan() const {
    const bool complete =
        std::ranges::find(placements, std::optional<Placement>()) == placements.end();
    return complete ? std::optional(end()) : std::nullopt;
}

Timeline timelineOf(const Problem& problem, const Plan& plan) {
    std::vector<std::pair<TaskId, const Placement*>> placed;
    for (const TaskId task : problem.dag().order()) {
        if (const auto& placement = plan.placements[task]) {
            placed.emplace_back(task, &*placement);
        }
    }
    std::ranges::stable_sort(placed, {}, [](const auto& entry) {
        return std::pair(entry.second->time.start, entry.second->time.end);
    });
    TimelineBuilder builder;
    for (const auto& [task, placement] : placed) {
        builder.add(TaskReady{tellTransfers(problem, plan, task, placement->place, builder), task});
        builder.add(TaskStarted{placement->time.start, task, placement->place});
        builder.add(TaskEnded{placement->time.end, task});
    }
    Timeline timeline = std::move(builder).finish();
    if (problem.hasSharedClusters()) {
        addQueues(problem, plan, timeline);
    }
    return timeline;
}

} // namespace forerun
