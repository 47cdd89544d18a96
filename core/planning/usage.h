// How much of the pool a plan uses, and what that costs.
#pragma once

#include "core/scheduling/plan.h"

namespace forerun {

struct Usage {
    struct OfCluster {
        std::size_t tasks = 0;
        double coreSeconds = 0;
        double share = 0; ///< Of its cores, from time zero to the plan's end.
    };

    IdVector<ClusterId, OfCluster> clusters;
    double coreSeconds = 0;
    /// Of the cores while tasks hold them. Unknown if a cluster in use has no price.
    std::optional<double> price;
};

Usage usageOf(const Pool& pool, const Plan& plan);

} // namespace forerun
