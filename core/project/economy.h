// What a workflow costs on a pool: the exchange rates, each kind on each cluster, and the plans
// from the fastest to the cheapest. Both programs show it.
#pragma once

#include "core/planning/economy/exchange_rates.h"
#include "core/planning/economy/frontier.h"
#include "core/planning/economy/kind_costs.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

struct Economy {
    Pool pool; ///< The one that was planned on. Every cluster has a price, if only a fair one.
    ExchangeRates rates;
    IdVector<ClusterId, bool> hasOwnPrice;
    std::vector<KindCosts> kinds;
    std::vector<PricedPlan> frontier; ///< Empty if some task has no time.
};

/// `pool` has only the prices that were declared. Throws `InputError`.
Economy economyOf(const Workload& workload, const Pool& pool, const RecordSets& records,
                  const std::string& algorithm, const Effort& effort, Warnings& warnings,
                  const Progress& progress = {});

} // namespace forerun
