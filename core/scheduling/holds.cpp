#include "core/scheduling/holds.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// The job may start at once and its inputs may be late, so it asks for time to stand idle.
Hold holdAhead(const Problem& problem, const Placement& placement, const Cost& cost) {
    constexpr double lateness = 0.25;
    const auto& [place, time] = placement;
    const double now = problem.state().now;
    const double length = timeToAskFor(cost.time, defaultSpread) +
                          std::min(cost.wait, time.start - now) + (lateness * (time.start - now));
    const double lead =
        problem.pool().clusters[place.cluster].queue.waitOf(cost.width(), length).mean();
    return {
        Hold::Kind::Ahead,
        place.cluster,
        place.nodes.front(),
        cost.nodes,
        cost.cores,
        std::max(now, time.start - lead),
        {time.start,
         time.start + std::min(length, problem.pool().timeLimit(place.cluster).value_or(length))}};
}

} // namespace

bool admits(const Hold& hold, const Cost& cost) {
    return hold.kind == Hold::Kind::Reservation
               ? cost.nodes <= hold.nodes
               : hold.kind == Hold::Kind::Allocation && cost.nodes == 1 &&
                     cost.cores <= hold.cores && cost.gpus == 0;
}

std::optional<HoldId> holdAround(const Problem& problem, const Placement& placement,
                                 const Cost& cost) {
    for (const HoldId id : problem.state().holds.ids()) {
        const Hold& hold = problem.state().holds[id];
        if (hold.cluster == placement.place.cluster && admits(hold, cost) &&
            placement.time.start >= hold.time.start && placement.time.end < hold.time.end &&
            std::ranges::all_of(placement.place.nodes, std::bind_front(&Hold::hasNode, &hold))) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<int> roomFor(const Hold& hold, const IdVector<HoldId, Hold>& others, int nodes) {
    std::vector<std::pair<int, int>> taken;
    for (const Hold& other : others) {
        if (other.cluster == hold.cluster && other.time.start < hold.time.end &&
            hold.time.start < other.time.end) {
            taken.emplace_back(other.firstNode, other.firstNode + other.nodes);
        }
    }
    std::ranges::sort(taken);
    int first = 0;
    for (const auto& [from, to] : taken) {
        first = from < first + hold.nodes ? std::max(first, to) : first;
    }
    return first + hold.nodes <= nodes ? std::optional(first) : std::nullopt;
}

IdVector<HoldId, Hold> reservedHolds(const Pool& pool, double unixNow, Warnings& warnings) {
    IdVector<HoldId, Hold> holds;
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        for (const Reservation& slot : cluster.reservations) {
            const double start = slot.start - (slot.isDated ? unixNow : 0);
            Hold hold{Hold::Kind::Reservation,
                      id,
                      0,
                      slot.nodes,
                      cluster.cores,
                      0,
                      {std::max(0.0, start), start + slot.length},
                      slot.name};
            const auto room = roomFor(hold, holds, cluster.nodes);
            if (hold.time.end <= 0 || !room) {
                warnings.push_back(warning(
                    {},
                    fmt::format("a reservation on {} is left out: {}", inQuotes(cluster.name),
                                hold.time.end <= 0
                                    ? "it is over"
                                    : "the cluster has too few nodes for it beside the others"),
                    "correct or remove it"));
            } else if (cluster.available) {
                hold.firstNode = *room;
                holds.add(std::move(hold));
            }
        }
    }
    return holds;
}

double dataReadyOf(const Problem& problem, const Plan& plan, TaskId task) {
    const Place& place = plan.placements[task].value().place;
    double ready = problem.inputsArrive(task, place.cluster);
    for (const EdgeId edge : problem.dag().incoming(task)) {
        if (const auto& parent = plan.placements[problem.dag().arcs()[edge].from]) {
            ready = std::max(ready, parent->time.end +
                                        problem.transferSeconds(edge, parent->place, place));
        }
    }
    return ready;
}

std::optional<HoldId> Holdings::holdOf(TaskId task) const {
    const auto found = ofTask.find(task);
    return found == ofTask.end() ? std::nullopt : std::optional(found->second);
}

std::map<HoldId, Hold> Holdings::asUsed(const Plan& plan) const {
    std::map<HoldId, Hold> used;
    for (const auto& [task, id] : ofTask) {
        const auto [entry, isNew] = used.try_emplace(id, holds[id]);
        double& end = entry->second.time.end;
        end = std::max(isNew ? 0 : end, plan.placements[task].value().time.end);
    }
    return used;
}

Holdings holdingsOf(const Problem& problem, const Plan& plan) {
    Holdings holdings{problem.state().holds};
    if (!problem.hasSharedClusters()) {
        return holdings;
    }
    for (const TaskId task : problem.openTasks()) {
        const Placement& placement = plan.placements[task].value();
        const Cost& cost = *problem.costs().of(task, placement.place);
        if (const auto id = holdAround(problem, placement, cost)) {
            holdings.ofTask[task] = *id;
        } else if (cost.wait > 0 && problem.state().ahead.contains(task)) {
            holdings.ofTask[task] = holdings.holds.add(holdAhead(problem, placement, cost));
        }
    }
    return holdings;
}

} // namespace forerun
