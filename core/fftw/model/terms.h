// What the time of one step is taken to depend on.
#pragma once

#include "core/fftw/model/plan_space.h"

namespace forerun::fftw {

/// An amount of work. Each of its traits, such as "t2fv_32_avx points=12", scales its price.
struct Term {
    double amount = 0;
    std::vector<std::string> traits;
};

/// For one call of the step, in the whole transform of `space`. Sizes above `largest` get the
/// traits of that size, which is the last that a model has seen.
std::vector<Term> termsOf(const PlanSpace& space, const Subproblem& problem, const Step& step,
                          int largest);

} // namespace forerun::fftw
