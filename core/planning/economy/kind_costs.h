// What each kind of task would cost on each cluster, by its own model.
#pragma once

#include "core/scheduling/problem.h"

namespace forerun {

/// For the cores while the task holds them. Unknown if the cluster has no price.
std::optional<double> priceOf(const Cost& cost, const Cluster& cluster);

struct KindCosts {
    KindId kind;
    std::size_t tasks = 0;
    /// Of all its tasks, each in its cheapest shape. Absent where one of them cannot run there.
    IdVector<ClusterId, std::optional<double>> costs;
    std::optional<ClusterId> cheapest;
};

/// Of the tasks whose time is known.
std::vector<KindCosts> kindCostsOf(const Problem& problem);

} // namespace forerun
