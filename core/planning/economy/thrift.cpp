#include "core/planning/economy/thrift.h"

#include "core/planning/economy/kind_costs.h"
#include "core/scheduling/algorithms/list_scheduling.h"
#include "core/scheduling/analysis.h"

#include <algorithm>
#include <ranges>

namespace forerun {
namespace {

constexpr double roundingRoom = 1 + 1e-9;

Offer cheapestOffer(PlanBuilder& builder, TaskId task, double due) {
    const Problem& problem = builder.problem();
    Offer cheapest;
    double least = infinite;
    for (const ClusterId cluster : problem.pool().clusters.ids()) {
        for (const Cost& shape : problem.choicesOn(task, cluster)) {
            const auto priceFor = [&](const Cost& cost) {
                return priceOf(cost, problem.pool().clusters[cluster]).value();
            };
            if (priceFor(shape) > least * roundingRoom) {
                continue;
            }
            builder.allot(task, shape.width());
            const Offer offer = builder.earliestIn(task, cluster, {}, due * roundingRoom);
            if (offer && (priceFor(*offer.cost) * roundingRoom < least ||
                          (priceFor(*offer.cost) <= least * roundingRoom &&
                           offer.time.end < cheapest.time.end))) {
                least = priceFor(*offer.cost);
                cheapest = offer;
            }
        }
    }
    builder.allot(task, problem.widths()[task]);
    return cheapest ? cheapest : builder.earliestFinish(task);
}

} // namespace

Thrift::Thrift(const Problem& problem, const Plan& fastest)
    : problem_(problem), fastestEnd_(fastest.end()),
      ranks_(upwardRanks(problem, MeanCosts(problem))), chains_(ranks_.size()),
      plannedRests_(ranks_.size()) {
    const PlanOrder order = orderOf(problem, fastest);
    const PlanAnalysis analysis = analyse(fastest, order);
    for (const TaskId task : std::views::reverse(order.tasks)) {
        const Interval time = fastest.placements[task].value().time;
        const double wait = order.queueWaits.empty() ? 0 : order.queueWaits[task];
        const double latestStart = time.start + analysis.slack[task].value();
        for (const Constraint& edge : order.constraints[task]) {
            if (const double lead = edge.delay + wait; edge.cause == Constraint::Cause::Edge) {
                chains_[edge.before] =
                    std::max(chains_[edge.before], lead + time.length() + chains_[task]);
                plannedRests_[edge.before] =
                    std::max(plannedRests_[edge.before], lead + fastestEnd_ - latestStart);
            }
        }
    }
}

Plan Thrift::planFor(double end, Rest rest, const Progress& progress) const {
    const IdVector<TaskId, double>& rests = rest == Rest::Chain ? chains_ : plannedRests_;
    const auto choose = [&](PlanBuilder& builder, TaskId task) {
        const bool isOpenEnded = end == infinite || fastestEnd_ == 0;
        return cheapestOffer(builder, task,
                             isOpenEnded ? end : end * (1 - (rests[task] / fastestEnd_)));
    };
    Plan plan = listSchedule(problem_, ranks_, choose, progress);
    plan.algorithm = "thrift";
    return plan;
}

} // namespace forerun
