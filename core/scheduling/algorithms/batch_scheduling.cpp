#include "core/scheduling/algorithms/batch_scheduling.h"

namespace forerun {
namespace {

// Up to 500 tasks, all compete.
std::size_t batchLimit(const Problem& problem) {
    constexpr std::size_t mostPairs = 250'000;
    constexpr std::size_t least = 64;
    return std::max(least, mostPairs / std::max<std::size_t>(1, problem.openTasks().size()));
}

// Placing a task makes no offer better, and only those on its nodes worse.
bool isTouched(const Offer& offer, const Offer& taken) {
    return offer && offer.node.cluster == taken.node.cluster &&
           (offer.node == taken.node || offer.cost->nodes > 1 || taken.cost->nodes > 1);
}

} // namespace

Batch::Batch(PlanBuilder& builder, const BatchRule& rule)
    : builder_(builder), rule_(rule), limit_(batchLimit(builder.problem())) {}

Bid Batch::bidFor(TaskId task) const {
    const Offer best = builder_.earliestFinish(task);
    return {task, best,
            rule_.needsRunnerUp ? builder_.earliestElsewhere(task, best.node) : Offer()};
}

TaskId Batch::placeOne() {
    auto winner = bids_.begin();
    double most = -infinite;
    for (auto bid = bids_.begin(); bid != bids_.end(); ++bid) {
        if (const double urgency = rule_.urgency(*bid); urgency > most) {
            most = urgency;
            winner = bid;
        }
    }
    const Bid won = *winner;
    bids_.erase(winner);
    builder_.place(won.task, won.best);
    for (Bid& bid : bids_) {
        if (isTouched(bid.best, won.best) || isTouched(bid.runnerUp, won.best)) {
            bid = bidFor(bid.task);
        }
    }
    return won.task;
}

Plan batchSchedule(const Problem& problem, const BatchRule& rule, const Progress& progress) {
    const Ranks ranks = upwardRanks(problem, MeanCosts(problem));
    PlanBuilder builder(problem);
    ReadyTasks ready(problem, builder.flow(), ranks);
    Batch batch(builder, rule);
    for (std::size_t placed = 0; placed < problem.openTasks().size(); ++placed) {
        progress.advance(placed, problem.openTasks().size());
        while (!ready.empty() && !batch.isFull()) {
            batch.add(ready.take());
        }
        ready.release(batch.placeOne());
    }
    return builder.finish();
}

} // namespace forerun
