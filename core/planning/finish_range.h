// When a plan may really end: it is replayed in its order, with each time drawn from its model.
#pragma once

#include "core/planning/sampling.h"
#include "core/scheduling/plan_order.h"

namespace forerun {

/// Nothing if some task is not placed.
std::optional<Range> finishRange(const Problem& problem, const Plan& plan, const PlanOrder& order,
                                 const Sampling& sampling, const Progress& progress = {});

} // namespace forerun
