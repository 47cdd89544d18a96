#include "core/planning/itinerary.h"

#include "core/scheduling/holds.h"

namespace forerun {

WaitLaw Itinerary::ownWaitOf(const Leg& leg, double assumedSpread) const {
    const Queue& queue = rooms[leg.place.cluster].queue;
    return queue.rows.empty()
               ? WaitLaw()
               : queue.waitOf(leg.place.totalCores(), timeToAskFor(leg.time, assumedSpread))
                     .after(leg.waited);
}

// In the rest of a run, one that was asked for in the past has waited since.
WaitLaw Itinerary::waitOf(HoldId id) const {
    const Hold& hold = holds[id];
    const Queue& queue = rooms[hold.cluster].queue;
    return queue.rows.empty() || hold.kind == Hold::Kind::Reservation || openHolds.contains(id)
               ? WaitLaw()
               : queue.waitOf(hold.totalCores(), hold.time.length()).after(-hold.asked);
}

IdVector<ClusterId, Itinerary::Room> roomsOf(const Pool& pool) {
    IdVector<ClusterId, Itinerary::Room> rooms;
    for (const Cluster& cluster : pool.clusters) {
        rooms.add({cluster.cores, cluster.memory, cluster.gpus, cluster.queue});
    }
    return rooms;
}

bool isDynamic(const Problem& problem, TaskId task, ClusterId cluster, const Cost& cost) {
    constexpr double unpredictable = 0.25;
    const StartState::Pin* pin = problem.pinOf(task);
    const bool isWanted = problem.graph().stepOf(task).isDynamic ||
                          problem.pool().clusters[cluster].failures ||
                          (problem.graph().workflow->planning.hybrid &&
                           cost.time.spread().value_or(unpredictable) >= unpredictable);
    return isWanted && cost.nodes == 1 && (pin == nullptr || !pin->node);
}

Hazard hazardAt(const Problem& problem, TaskId task, const Place& place) {
    return hazardOf(problem.pool().clusters[place.cluster], static_cast<int>(place.nodes.size()),
                    problem.graph().workflow->planning.recovery, problem.costs().earlierOf(task));
}

Itinerary itineraryOf(const Problem& problem, const Plan& plan, const PlanOrder& order) {
    Itinerary itinerary{.order = order.tasks, .rooms = roomsOf(problem.pool())};
    const Holdings holdings = holdingsOf(problem, plan);
    itinerary.holds = holdings.holds;
    itinerary.legs.reserve(plan.placements.size());
    for (const TaskId task : plan.placements.ids()) {
        const auto& [place, time] = plan.placements[task].value();
        const Cost& cost = *problem.costs().of(task, place);
        itinerary.legs.add({.place = place,
                            .memory = cost.memory,
                            .planned = time,
                            .time = cost.time,
                            .constraints = order.constraints[task],
                            .gpus = cost.gpus,
                            .kind = problem.graph().tasks[task].kind,
                            .notBefore = problem.fetchSeconds(task, place.cluster),
                            .isDynamic = isDynamic(problem, task, place.cluster, cost),
                            .hold = holdings.holdOf(task),
                            .hazard = hazardAt(problem, task, place)});
    }
    if (problem.graph().workflow->planning.contention) {
        itinerary.sharedNetwork = std::make_shared<const Pool>(problem.pool());
    }
    return itinerary;
}

} // namespace forerun
