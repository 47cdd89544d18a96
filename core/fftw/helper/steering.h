// Makes FFTW's planner arrive at a given plan, by showing it one solver for each problem. With
// nothing to compare it times nothing, and it writes the wisdom itself.
#pragma once

#include "core/fftw/helper/internals.h"

namespace forerun::fftw {

/// From now on it is part of the wisdom. Where that already covers a problem, it prevails.
PublicPlan adoptPlan(const Arrays& arrays, const PlanSpace& space, const Plan& plan);

/// A plan to time. It leaves no wisdom, and its tables hold zeros, which saves their sines.
class TrialPlan {
public:
    /// `arrays` must outlive it.
    TrialPlan(const Arrays& arrays, const PlanSpace& space, const Plan& plan);

    void execute() const { plan_->methods->solve(plan_.get(), problem_.get()); }
    std::string text() const;

private:
    std::shared_ptr<raw::Problem> problem_;
    std::shared_ptr<raw::Plan> plan_;
};

} // namespace forerun::fftw
