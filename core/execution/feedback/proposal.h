// A new plan for what a run has not started, and what it gains against carrying on.
#pragma once

#include "core/execution/run/run.h"

namespace forerun {

/// What the new plan must do, whatever that costs.
struct Wishes {
    std::vector<Avoidance> avoid;
    std::vector<AttemptId> restart;
    /// A restart is refused unless it has another node, and ends sooner as far as is known.
    bool restartsMustHelp = false;

    std::set<HoldId> refused; ///< Reservations that are not to be had.

    bool empty() const { return avoid.empty() && restart.empty() && refused.empty(); }
};

struct Proposal {
    RunPlan plan;                   ///< The next revision.
    std::vector<Avoidance> avoided; ///< Beyond those that the run avoids already.
    std::vector<AttemptId> restarts;
    /// Those that get another cluster, or another node where we choose it.
    std::vector<TaskId> moved;
    // Both are absent while some task's time is unknown.
    std::optional<Range> remaining;
    std::optional<double> gain; ///< Of the median. It is negative for a loss.

    /// Whether it gains more than sampling could make up.
    bool gains() const;
    /// Whether it gains enough to trouble the user with, or to be taken up unasked.
    bool isWorthwhile() const;
};

/// "moves 3 tasks and avoids node n1 of 'batch'"
std::string changesOf(const Proposal& proposal);
/// "ends 2 min sooner"
std::string effectOf(const Proposal& proposal);

/// Leaves alone the tasks that have started or ended since `then`, when it was made.
void catchUp(Proposal& proposal, const Run& then, const Run& now);

} // namespace forerun
