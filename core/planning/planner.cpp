#include "core/planning/planner.h"

#include "core/base/units.h"
#include "core/planning/economy/exchange_rates.h"
#include "core/planning/jobs/job_ways.h"
#include "core/planning/selection/grid_choice.h"
#include "core/planning/usage.h"

#include <fmt/format.h>

namespace forerun {

Posed pose(const Workload& workload, const Pool& pool, double assumedSpread, Warnings& warnings,
           const Progress& progress) {
    auto [grid, query] = chooseGrid(workload, pool, progress);
    if (workload.graph->workflow->planning.weighsCost()) {
        const ExchangeRates rates = exchangeRatesOf(grid, {});
        grid = withFairPrices(std::move(grid), rates, warnings);
    }
    StartState state = pinnedState(*workload.graph, grid, warnings);
    Problem problem(workload, std::move(grid), std::move(state), warnings, progress,
                    {.assumedSpread = assumedSpread});
    return {withJobsArranged(std::move(problem), assumedSpread, progress), std::move(query)};
}

Plan withCostWeighed(Problem& problem, Plan fastest, const Progress& progress) {
    const Workflow& workflow = *problem.graph().workflow;
    if (!workflow.planning.weighsCost() || !fastest.makespan()) {
        return fastest;
    }
    const CostAim aim = CostAim::of(workflow);
    const PricedPlan chosen = choiceAmong(frontierOf(problem, fastest, aim, progress), aim);
    problem = *chosen.problem;
    return *chosen.plan;
}

std::string missedAimOf(const Problem& problem, const Plan& plan) {
    const Workflow& workflow = *problem.graph().workflow;
    const auto cost = workflow.planning.weighsCost() ? usageOf(problem, plan).price : std::nullopt;
    const CostAim aim = CostAim::of(workflow);
    if (!cost || aim.allows(plan.end(), *cost)) {
        return "";
    }
    return aim.allows(0, *cost)
               ? fmt::format("no plan was found that {}ends within {}: this one takes {}",
                             aim.costLimit ? "keeps to the cost limit and " : "",
                             formatDuration(*aim.deadline), formatDuration(plan.end()))
               : fmt::format("no plan was found that costs at most {}: this one costs {}",
                             formatNumber(*aim.costLimit), formatNumber(*cost));
}

} // namespace forerun
