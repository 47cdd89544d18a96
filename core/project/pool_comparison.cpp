#include "core/project/pool_comparison.h"

#include "core/project/informed_pool.h"

namespace forerun {

double utilisationOf(const Pool& pool, const Usage& usage) {
    double busy = 0;
    double all = 0;
    for (const ClusterId id : pool.clusters.ids()) {
        if (pool.clusters[id].available) {
            const auto cores = static_cast<double>(pool.clusters[id].totalCores());
            busy += usage.clusters[id].share * cores;
            all += cores;
        }
    }
    return all > 0 ? busy / all : 0;
}

std::vector<PoolOutcome> comparePools(const std::shared_ptr<const Workload>& workload,
                                      const Project& project, const Progress& progress) {
    std::vector<PoolOutcome> outcomes;
    for (const Entry<Pool>& entry : project.pools.entries) {
        outcomes.push_back({entry.id, *entry.value});
    }
    outcomes.push_back({std::nullopt, thisComputer()});

    const double step = 1 / static_cast<double>(outcomes.size());
    double done = 0;
    for (PoolOutcome& outcome : outcomes) {
        try {
            const Forecast forecast = makeForecast(
                workload,
                informedPool(outcome.pool, project.records.values(), outcome.warnings,
                             progress.silent()),
                {project.algorithm}, outcome.warnings, progress.part(done, done + step));
            progress.check();
            outcome.makespan = forecast.plan.makespan();
            if (outcome.makespan) {
                outcome.finish = forecast.finish;
                outcome.coreSeconds = forecast.usage.coreSeconds;
                outcome.utilisation = utilisationOf(forecast.problem.pool(), forecast.usage);
                outcome.price = forecast.usage.price;
            }
        } catch (const InputError& error) {
            outcome.refusal = error.diagnostic();
        }
        done += step;
    }
    return outcomes;
}

} // namespace forerun
