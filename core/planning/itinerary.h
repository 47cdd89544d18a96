// A plan reduced to what it takes to carry it out, in earnest or in a simulation.
#pragma once

#include "core/prediction/hazard.h"
#include "core/scheduling/plan_order.h"
#include "core/scheduling/resources.h"

#include <algorithm>
#include <limits>

namespace forerun {

/// A task goes `factor` times slower until then.
struct Drag {
    double factor = 1;
    double until = std::numeric_limits<double>::infinity();

    /// How long that many seconds of work take from `start` on.
    double stretch(double start, double work) const {
        const double dragged = std::clamp((until - start) / factor, 0.0, work);
        return work + (dragged * (factor - 1));
    }
};

struct Itinerary {
    struct Leg {
        Place place;
        double memory = 0; ///< Held on each node.
        Interval planned;
        Distribution time{0};
        std::vector<Constraint> constraints; ///< Edges first.
        std::optional<double> elapsed;       ///< If it is under way already.
        Drag drag;
        int gpus = 0;           ///< Held on each node.
        KindId kind;            ///< Tasks of a kind share the doubt in their times.
        double notBefore = 0;   ///< When the inputs that other clusters hold are there.
        bool isDynamic = false; ///< It takes whichever node of its cluster has room first.
        std::optional<HoldId> hold;
        double waited = 0; ///< If its own job is in the queue already.
        Hazard hazard;

        Resources need() const { return {place.cores, memory, gpus}; }
        /// Where it is, given the first node that it was dispatched to.
        Place placeFrom(NodeRef node) const {
            return isDynamic ? Place{node.cluster, {node.index}, place.cores} : place;
        }
    };
    /// What one node of a cluster holds.
    struct Room {
        int cores = 1;
        std::optional<double> memory;
        int gpus = 0;
        Queue queue;

        Resources capacity() const {
            return {cores, memory.value_or(std::numeric_limits<double>::infinity()), gpus};
        }
    };

    IdVector<TaskId, Leg> legs;
    std::vector<TaskId> order; ///< By planned start; each after all that constrain it.
    IdVector<ClusterId, Room> rooms;
    std::shared_ptr<const Pool> sharedNetwork; ///< Null unless transfers contend for its links.
    IdVector<HoldId, Hold> holds;
    /// Those whose job has started, as in the rest of a run.
    std::set<HoldId> openHolds;

    /// Whether a batch system decides when it starts.
    bool isQueued(const Leg& leg) const {
        return leg.hold || !rooms[leg.place.cluster].queue.rows.empty();
    }
    /// As a job of its own.
    WaitLaw ownWaitOf(const Leg& leg, double assumedSpread) const;
    /// From when it is asked for.
    WaitLaw waitOf(HoldId id) const;
};

IdVector<ClusterId, Itinerary::Room> roomsOf(const Pool& pool);
/// Whether the task may leave its planned node, as its step or the workflow's `hybrid` asks.
/// Where nodes fail it always may, since no one would wait for the very node that is down.
bool isDynamic(const Problem& problem, TaskId task, ClusterId cluster, const Cost& cost);
Hazard hazardAt(const Problem& problem, TaskId task, const Place& place);

/// Every task must be placed.
Itinerary itineraryOf(const Problem& problem, const Plan& plan, const PlanOrder& order);

} // namespace forerun
