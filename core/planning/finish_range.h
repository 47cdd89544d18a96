// When a plan may really end: it is replayed in its order, with each time drawn from its model.
#pragma once

#include "core/scheduling/plan_order.h"

namespace forerun {

struct Sampling {
    /// If absent: 2,000, falling to 50 for the largest plans so that the answer comes at once.
    std::optional<std::size_t> samples;
    std::uint64_t seed = 1;
    double assumedSpread = defaultSpread;
};

/// Nothing if some task is not placed.
std::optional<Range> finishRange(const Problem& problem, const Plan& plan, const PlanOrder& order,
                                 const Sampling& sampling, const Progress& progress = {});

} // namespace forerun
