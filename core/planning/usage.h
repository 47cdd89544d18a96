// How much of the pool a plan uses, and what that costs.
#pragma once

#include "core/scheduling/plan.h"

namespace forerun {

struct Usage {
    struct OfCluster {
        std::size_t tasks = 0;
        double coreSeconds = 0;
        double share = 0; ///< Of its cores, from time zero to the plan's end.
        double idleCoreSeconds =
            0; ///< In allocations and reservations, until their last task ends.
    };

    IdVector<ClusterId, OfCluster> clusters;
    double coreSeconds = 0;
    double idleCoreSeconds = 0;
    /// Of both. Unknown if a cluster in use has no price.
    std::optional<double> price;
};

Usage usageOf(const Problem& problem, const Plan& plan);

} // namespace forerun
