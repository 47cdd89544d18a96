#include "core/planning/sweeper.h"

#include <Eigen/Core>

#include <ranges>

namespace forerun {
namespace {

using Times = Eigen::Array<double, rehearsalsInBatch, 1>;

Eigen::Map<const Times, Eigen::Aligned16> timesIn(const Batched& values) {
    return Eigen::Map<const Times, Eigen::Aligned16>(values.data());
}

/// What the tasks of one node need.
struct Crowd {
    Resources least{mostCores, std::numeric_limits<double>::infinity(), mostCores};
    Resources total;
    bool waitsForRoom = false;

    void add(const Itinerary::Leg& leg) {
        least = leastOf(least, leg.need());
        total = total.cores > mostCores ? total : total + leg.need();
        waitsForRoom = waitsForRoom || (!leg.constraints.empty() &&
                                        leg.constraints.back().cause != Constraint::Cause::Edge);
    }
    bool takesTurns(Resources room) const { return !(least + least).isWithin(room); }
    bool fitsAtOnce(Resources room) const { return !waitsForRoom && total.isWithin(room); }
};

} // namespace

bool hasFixedOrder(const Itinerary& itinerary) {
    std::map<NodeRef, Crowd> crowds;
    for (const Itinerary::Leg& leg : itinerary.legs) {
        if (leg.isDynamic || leg.elapsed || leg.drag.factor > 1 || itinerary.isQueued(leg)) {
            return false;
        }
        for (const int node : leg.place.nodes) {
            crowds[{leg.place.cluster, node}].add(leg);
        }
    }
    return !itinerary.sharedNetwork && std::ranges::all_of(crowds, [&](const auto& entry) {
        const Resources room = itinerary.rooms[entry.first.cluster].capacity();
        return entry.second.takesTurns(room) || entry.second.fitsAtOnce(room);
    });
}

Sweeper::Sweeper(const Itinerary& itinerary, const Sampling& sampling)
    : draws_(itinerary, sampling), turnOf_(itinerary.legs.size()) {
    for (const TaskId task : itinerary.order) {
        const Itinerary::Leg& leg = itinerary.legs[task];
        const std::vector<std::uint32_t> slots = draws_.slotsOf(task, leg);
        turnOf_[task] = turns_.size();
        Turn& turn = turns_.emplace_back(Turn{.task = task, .notBefore = leg.notBefore});
        turn.firstWait = waits_.size();
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const Constraint& constraint = leg.constraints[index];
            waits_.push_back({constraint.before, slots[index], constraint.delay});
        }
        turn.lastWait = waits_.size();
    }
}

void Sweeper::playBatch(std::size_t batch, std::span<double> finishes, Tally* critical) {
    draws_.draw(batch);
    Times latest = Times::Zero();
    for (const Turn& turn : turns_) {
        Times start = Times::Constant(turn.notBefore);
        for (const auto& [before, slot, delay] : waitsOf(turn)) {
            start = start.max(timesIn(draws_.secondsOf(before)) +
                              (delay * timesIn(draws_.factorAt(slot))));
        }
        Eigen::Map<Times, Eigen::Aligned16> end(draws_.secondsOf(turn.task).data());
        end += start;
        latest = latest.max(end);
    }
    for (std::size_t rehearsal = 0; rehearsal < finishes.size(); ++rehearsal) {
        finishes[rehearsal] = latest[static_cast<Eigen::Index>(rehearsal)];
        if (critical != nullptr && !turns_.empty()) {
            countCritical(rehearsal, finishes[rehearsal], *critical);
        }
    }
}

void Sweeper::countCritical(std::size_t rehearsal, double finish, Tally& critical) {
    const auto endOf = [&](TaskId task) { return draws_.secondsOf(task)[rehearsal]; };
    const Turn* turn = &*std::ranges::find(std::views::reverse(turns_), finish,
                                           [&](const Turn& one) { return endOf(one.task); });
    while (turn != nullptr) {
        ++critical[turn->task];
        double latest = turn->notBefore;
        for (const auto& [before, slot, delay] : waitsOf(*std::exchange(turn, nullptr))) {
            if (const double met = endOf(before) + (delay * draws_.factorAt(slot)[rehearsal]);
                met > latest) {
                latest = met;
                turn = &turns_[turnOf_[before]];
            }
        }
    }
}

} // namespace forerun
