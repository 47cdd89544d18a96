#include "core/execution/runner/orders.h"

#include "core/execution/run/job_request.h"
#include "core/scheduling/free_windows.h"
#include "core/scheduling/resources.h"

#include <cmath>

namespace forerun {
namespace {

// The recipe's own request is for the cluster that the task was launched with.
JobRequest firstRequestOf(TaskId task, const RunPlan& plan, const Recipe& recipe) {
    const Itinerary::Leg& leg = plan.itinerary.legs[task];
    if (leg.place.cluster == plan.asLaunched().itinerary.legs[task].place.cluster) {
        return recipe.request;
    }
    if (!plan.clusterOf(task).slurm) {
        return {};
    }
    JobNeeds needs{plan.tasks[task].timeKnown ? std::optional(leg.time) : std::nullopt,
                   recipe.timeLimit, recipe.request.memory};
    if (leg.memory > 0) {
        needs.memory = Distribution(leg.memory, 0);
    }
    return firstRequest(needs, plan.pool, leg.place.cluster, plan.options.assumedSpread);
}

} // namespace

JobRequest requestAfter(const AttemptFacts& attempt, const RunFigures& figures, const RunPlan& plan,
                        const Recipes& recipes) {
    const bool ownLimitHit =
        figures.outcome == Outcome::TimedOut && recipes[attempt.id.task].timeLimit;
    return clusterOf(plan, attempt).slurm && !ownLimitHit
               ? largerRequest(attempt.request, figures, plan.pool, placeOf(plan, attempt).cluster)
               : attempt.request;
}

AttemptQueued nextAttemptAt(TaskId task, const Place& place, const Run& run, const Recipes& recipes,
                            double now) {
    const RunPlan& plan = *run.plan;
    const AttemptFacts* last = run.history.lastAttempt(task);
    const bool stays = last != nullptr && placeOf(plan, *last).cluster == place.cluster;
    const bool hasMoved = place != plan.asLaunched().itinerary.legs[task].place;
    // A hold that has ended under it, or was too small, would do so again.
    const bool isSpent = !plan.clusterOf(task).slurm ||
                         (last != nullptr && (last->end->retry == Retry::Free || !last->hold));
    return {now,
            {task, last != nullptr ? last->id.number + 1 : 1},
            stays ? requestAfter(*last, last->end->figures, plan, recipes)
                  : firstRequestOf(task, plan, recipes[task]),
            hasMoved ? std::optional(place) : std::nullopt,
            isSpent ? std::nullopt : plan.itinerary.legs[task].hold};
}

// An allocation has memory for the hungriest of its tasks on every core, if all of them say.
HoldOrders holdOrdersOf(const RunPlan& plan, const Recipes& recipes) {
    constexpr double mebibyte = 1U << 20U;
    HoldOrders orders;
    for (const TaskId task : plan.tasks.ids()) {
        const Itinerary::Leg& leg = plan.itinerary.legs[task];
        if (!leg.hold || !plan.clusterOf(task).slurm) {
            continue;
        }
        const Hold& hold = plan.itinerary.holds[*leg.hold];
        const JobRequest own = firstRequestOf(task, plan, recipes[task]);
        JobRequest& request =
            orders.try_emplace(*leg.hold, HoldOrder{hold, {hold.time.length(), 0}, leg.gpus})
                .first->second.request;
        if (hold.kind == Hold::Kind::Ahead) {
            request.time = std::max(request.time, own.time);
        }
        const double most =
            mebibyte * std::floor(plan.clusterOf(task).memory.value_or(infinite) / mebibyte);
        request.memory = request.memory && own.memory
                             ? std::optional(std::clamp(*own.memory * hold.cores / leg.place.cores,
                                                        *request.memory, most))
                             : std::nullopt;
    }
    return orders;
}

Order orderOf(const Run& run, const AttemptFacts& attempt) {
    Order order{.attempt = attempt.id, .request = attempt.request, .hold = attempt.hold};
    const AttemptFacts* before = run.history.find({attempt.id.task, attempt.id.number - 1});
    if (before != nullptr && before->isRestarted &&
        placeOf(*run.plan, *before).cluster == placeOf(*run.plan, attempt).cluster) {
        order.shunnedNode = before->node;
    }
    return order;
}

} // namespace forerun
