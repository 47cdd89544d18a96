#include "core/execution/feedback/proposal.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/feedback/avoidance.h"

#include <fmt/format.h>

namespace forerun {
namespace {

constexpr double noticeableShare = 0.01;

/// Of the time that carrying on would take.
double shareGainedBy(const Proposal& proposal) {
    const double gain = proposal.gain.value_or(0);
    return gain == 0 ? 0 : gain / std::max(proposal.remaining->median + gain, 1e-9);
}

} // namespace

bool Proposal::gains() const {
    return shareGainedBy(*this) > noticeableShare;
}

bool Proposal::isWorthwhile() const {
    constexpr double leastShare = 0.05;
    constexpr double leastSeconds = 1;
    return shareGainedBy(*this) >= leastShare && gain >= leastSeconds;
}

std::string changesOf(const Proposal& proposal) {
    std::string text = proposal.moved.empty() ? "moves no task"
                                              : "moves " + counted(proposal.moved.size(), "task");
    if (proposal.moved.empty() && proposal.gains() && proposal.restarts.empty()) {
        text = "changes the order of tasks";
    }
    if (proposal.avoided.size() == 1) {
        text += " and avoids " + phraseOf(proposal.avoided.front(), proposal.plan.pool);
    } else if (!proposal.avoided.empty()) {
        text += " and avoids " + counted(proposal.avoided.size(), "place");
    }
    return text;
}

std::string effectOf(const Proposal& proposal) {
    if (!proposal.gain) {
        return "has an unknown gain, as some tasks have no time or model";
    }
    if (std::abs(shareGainedBy(proposal)) <= noticeableShare) {
        return "ends at about the same time";
    }
    return fmt::format("ends {} {}", formatDuration(std::abs(*proposal.gain)),
                       *proposal.gain > 0 ? "sooner" : "later");
}

// The order still holds all constraints, and the dispatcher goes by the room that there really is.
void catchUp(Proposal& proposal, const Run& then, const Run& now) {
    std::set<TaskId> overtaken;
    for (const AttemptFacts& attempt :
         std::span(now.history.attempts()).subspan(then.history.attempts().size())) {
        overtaken.insert(attempt.id.task);
    }
    for (const AttemptId attempt : proposal.restarts) {
        if (now.history.find(attempt)->end) {
            overtaken.insert(attempt.task);
        }
    }
    for (const TaskId task : overtaken) {
        const Itinerary::Leg& held = now.plan->itinerary.legs[task];
        proposal.plan.itinerary.legs[task].place = held.place;
        proposal.plan.itinerary.legs[task].time = held.time;
        proposal.plan.itinerary.legs[task].hold = held.hold;
    }
    std::erase_if(proposal.moved, [&](TaskId task) { return overtaken.contains(task); });
    std::erase_if(proposal.restarts, [&](AttemptId id) { return overtaken.contains(id.task); });
}

} // namespace forerun
