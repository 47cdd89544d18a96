// What schedulers share that weigh all ready tasks against each other before they place one.
#pragma once

#include "core/scheduling/algorithms/list_scheduling.h"

namespace forerun {

/// A task's earliest finish.
struct Bid {
    TaskId task;
    Offer best;
    Offer runnerUp; ///< On any other node, if the rule asks for it.
};

struct BatchRule {
    std::function<double(const Bid&)> urgency; ///< The highest goes first.
    bool needsRunnerUp = false;
};

BatchRule minMinRule();
BatchRule maxMinRule();
BatchRule sufferageRule();

/// Tasks that compete for the next place. Weighing all would take quadratic time, so a large
/// workflow's batch has a limit, and the other tasks join it in order of upward rank.
class Batch {
public:
    Batch(PlanBuilder& builder, const BatchRule& rule);

    bool isFull() const { return bids_.size() >= limit_; }
    void add(TaskId task) { bids_.push_back(bidFor(task)); }
    /// Places the most urgent task. A tie goes to the one that joined first.
    TaskId placeOne();

private:
    Bid bidFor(TaskId task) const;

    PlanBuilder& builder_;
    const BatchRule& rule_;
    std::size_t limit_;
    std::vector<Bid> bids_;
};

/// A task joins the batch as soon as its parents are placed.
Plan batchSchedule(const Problem& problem, const BatchRule& rule, const Progress& progress);

} // namespace forerun
