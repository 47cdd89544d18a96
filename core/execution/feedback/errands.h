// Which re-plans a violation calls for, by the actions that the user has opted into.
#pragma once

#include "core/execution/feedback/proposal.h"

namespace forerun {

/// A reason to plan anew.
struct Errand {
    Action action = Action::Replan;
    Wishes wishes;
    std::string request;              ///< If the user asked.
    std::optional<AttemptId> culprit; ///< If a violation did.

    /// It only looks for a better plan.
    bool isSearch() const { return request.empty() && !culprit && wishes.refused.empty(); }
};

/// For `Action::Avoid` or `Action::Restart`. Nothing where that would not mend the cause, or has
/// been done: a task is restarted once, and at most half of the pool's nodes are avoided.
std::optional<Errand> errandFor(Action action, const ViolationFacts& violation, const Run& run);

/// The journal's entries for a proposal that is taken up.
std::vector<ActionTaken> actionsOf(const Proposal& proposal, const Errand& errand, const Run& run,
                                   double now);
/// The entry for an errand that comes to nothing.
ActionTaken refusalOf(const Errand& errand, std::string_view reason, double now);

} // namespace forerun
