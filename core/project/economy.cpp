#include "core/project/economy.h"

#include "core/planning/planner.h"

namespace forerun {

Economy economyOf(const Workload& workload, const Pool& pool, const RecordSets& records,
                  const std::string& algorithm, const Effort& effort, Warnings& warnings,
                  const Progress& progress) {
    const ExchangeRates rates = exchangeRatesOf(pool, records);
    const Problem problem = pose(workload, withFairPrices(pool, rates, warnings), defaultSpread,
                                 warnings, progress.part(0, 0.1))
                                .problem;
    Economy economy{.pool = problem.pool(), .kinds = kindCostsOf(problem)};
    for (const Cluster& cluster : economy.pool.clusters) {
        const ClusterId id = pool.find(cluster.name).value();
        economy.rates.add(rates[id]);
        economy.hasOwnPrice.add(pool.clusters[id].price.has_value());
    }
    if (problem.unknownTasks().empty()) {
        const Plan fastest =
            schedule(problem, findAlgorithm(algorithm.empty() ? defaultAlgorithm : algorithm),
                     progress.part(0.1, 0.5), effort);
        progress.check();
        economy.frontier = frontierOf(problem, fastest, CostAim::of(*workload.graph->workflow),
                                      progress.part(0.5, 1));
    }
    return economy;
}

} // namespace forerun
