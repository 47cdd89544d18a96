#include "core/models/pepa/exact/deadlock.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/stepper.h"

#include <fmt/format.h>

#include <set>

namespace forerun::pepa {
namespace {

class EndJudge {
public:
    explicit EndJudge(const System& system)
        : system_(system), onward_(system.allSlots.size()), needs_(system.allSlots.size()),
          isOnCycle_(system.allSlots.size()) {
        for (Index move = 0; move < system.moves.size(); ++move) {
            onward_[system.moves[move].from].push_back(move);
        }
        for (const Channel& channel : system.channels) {
            findNeeds(channel.offer);
        }
    }

    /// The slots whose members are stuck.
    std::vector<Index> stuckIn(const Marking& marking) {
        std::vector<Index> stuck = marking.occupied;
        std::erase_if(stuck, [&](Index slot) { return system_.allSlots[slot].isStop; });
        for (std::size_t before = 0; std::exchange(before, stuck.size()) != stuck.size();) {
            std::set<Index> restless;
            for (const Index slot : stuck) {
                restless.insert(system_.allSlots[slot].component);
            }
            std::erase_if(stuck, [&](Index slot) {
                return isOnCycle(slot) && std::ranges::any_of(needs_[slot], [&](std::size_t side) {
                           return std::ranges::none_of(
                               sides_[side], [&](Index other) { return restless.contains(other); });
                       });
            });
        }
        return stuck;
    }

    std::string waitOf(Index slot) const {
        std::vector<std::string> actions;
        for (const Index move : onward_[slot]) {
            addOnce(actions, system_.activityOf(move).action);
        }
        return fmt::format("{} for {}", system_.allSlots[slot].state, join(actions, " or "));
    }

private:
    void findNeeds(const Offer& offer) {
        for (const Offer::Meeting& meeting : offer.meetings) {
            const std::size_t first = sides_.size();
            for (const Offer& side : meeting) {
                std::set<Index>& components = sides_.emplace_back();
                for (const Index move : side.allMoves()) {
                    components.insert(system_.allSlots[system_.moves[move].from].component);
                    for (std::size_t other = first; other < first + meeting.size(); ++other) {
                        if (other != sides_.size() - 1) {
                            needs_[system_.moves[move].from].push_back(other);
                        }
                    }
                }
            }
            for (const Offer& side : meeting) {
                findNeeds(side);
            }
        }
    }

    bool isOnCycle(Index slot) {
        if (!isOnCycle_[slot]) {
            std::set<Index> seen;
            for (std::vector<Index> open{slot}; !open.empty();) {
                const Index from = open.back();
                open.pop_back();
                for (const Index move : onward_[from]) {
                    if (seen.insert(system_.moves[move].to).second) {
                        open.push_back(system_.moves[move].to);
                    }
                }
            }
            isOnCycle_[slot] = seen.contains(slot);
        }
        return *isOnCycle_[slot];
    }

    const System& system_;
    std::vector<std::vector<Index>> onward_;      ///< The moves from each slot.
    std::vector<std::set<Index>> sides_;          ///< The components of each side of a meeting.
    std::vector<std::vector<std::size_t>> needs_; ///< The sides that each slot would meet.
    std::vector<std::optional<bool>> isOnCycle_;
};

// States are numbered breadth first, so the first that leads to one is on a shortest way to it.
std::vector<Index> shortestWayTo(const StateSpace& space, Index end) {
    std::vector<Index> parents(end + 1);
    for (Index state = end; state-- > 0;) {
        for (const Index target : space.chain.row(state).targets) {
            if (target <= end && target > state) {
                parents[target] = state;
            }
        }
    }
    std::vector<Index> way{end};
    while (way.back() >= space.start.size()) {
        way.push_back(parents[way.back()]);
    }
    std::ranges::reverse(way);
    return way;
}

void addTrace(DeadEnd& end, const System& system, const StateSpace& space, Index state) {
    const std::vector<Index> way = shortestWayTo(space, state);
    Stepper stepper(system, space.packing);
    stepper.visit(space.keyOf(way.front()));
    for (const Index next : std::span(way).subspan(1)) {
        std::size_t step = 0;
        while (!std::equal(space.keyOf(next), space.keyOf(next) + space.packing.words(),
                           stepper.targetOf(step))) {
            ++step;
        }
        const std::string& action = system.channels[stepper.steps()[step].channel].action;
        stepper.visit(space.keyOf(next));
        end.trace.push_back({action, system.describe(stepper.marking().counts)});
    }
    end.state = system.describe(stepper.marking().counts);
}

} // namespace

DeadEnds deadEndsOf(const System& system, const StateSpace& space, const Progress& progress) {
    DeadEnds ends;
    EndJudge judge(system);
    Marking marking;
    for (const Index state : space.deadEnds) {
        progress.check();
        space.packing.unpack(space.keyOf(state), marking);
        const std::vector<Index> stuck = judge.stuckIn(marking);
        std::optional<DeadEnd>& end = stuck.empty() ? ends.intended : ends.deadlock;
        if (!end) {
            addTrace(end.emplace(), system, space, state);
            for (const Index slot : stuck) {
                end->waiting.push_back(judge.waitOf(slot));
            }
        }
        ++end->count;
    }
    return ends;
}

} // namespace forerun::pepa
