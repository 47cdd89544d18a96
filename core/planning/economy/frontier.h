// The plans that no other beats in both time and cost, and the choice among them.
#pragma once

#include "core/base/cancellation.h"
#include "core/scheduling/plan.h"

#include <memory>

namespace forerun {

struct PricedPlan {
    std::shared_ptr<const Problem> problem; ///< Plans differ in their holds too.
    std::shared_ptr<const Plan> plan;
    double makespan = 0;
    double cost = 0;
};

/// What is asked of a plan. Without a limit or `cheapest`, it is the fastest.
struct CostAim {
    std::optional<double> costLimit;
    bool cheapest = false;
    std::optional<double> deadline; ///< Binds only the cheapest.

    static CostAim of(const Workflow& workflow);
    bool allows(double makespan, double cost) const;
};

/// From the fastest to the cheapest. It looks closer around what `aim` asks for. Every task must be
/// placed in `fastest`, and every cluster must have a price.
std::vector<PricedPlan> frontierOf(const Problem& problem, const Plan& fastest, const CostAim& aim,
                                   const Progress& progress = {});

/// Its cost, rounded up to as few digits as still tell it from the next dearer plan.
double limitFor(const PricedPlan& plan, const std::vector<PricedPlan>& frontier);

/// The one that meets the aim best, or if none is allowed, the one that comes nearest.
const PricedPlan& choiceAmong(const std::vector<PricedPlan>& frontier, const CostAim& aim);

} // namespace forerun
