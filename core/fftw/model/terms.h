// What the time of one step is taken to depend on.
#pragma once

#include "core/fftw/model/plan_space.h"

namespace forerun::fftw {

/// An amount of work. Each of its traits, such as "t2fv_32_avx points=12", scales its price.
struct Term {
    double amount = 0;
    std::vector<std::string> traits;
};

/// All that the prices of a step depend on. Most of it is in octaves, so many steps share one.
struct Setting {
    int solver = 0;
    int whole = 0;  ///< The size of the whole transform.
    int points = 0; ///< Those that one call touches.
    int radix = 0;
    int inAlignment = 0; ///< Of the stride between a butterfly's points.
    int outAlignment = 0;
    int reach = 0; ///< The length of that stride in the input.
    int loop = 0;  ///< The number of butterflies in a row, and the strides between them.
    int nextIn = 0;
    int nextOut = 0;
    bool isInPlace = false;

    auto operator<=>(const Setting&) const = default;
};

/// A step pays for making calls, and for computing and moving points.
template <class Value>
struct ByPurpose {
    Value calls;
    Value work;
};

/// Sizes above `largest` count as that, which is the last that a model has seen.
Setting settingOf(const PlanSpace& space, const Subproblem& problem, const Step& step, int largest);
/// In operations, for one call of the step.
ByPurpose<double> amountsOf(const Subproblem& problem, const Step& step);
/// A step that only calls others has none for work, and does none.
ByPurpose<std::vector<std::string>> traitsOf(const PlanSpace& space, const Setting& setting);
/// Of a whole transform.
std::vector<Term> termsOf(const PlanSpace& space, const Plan& plan, int largest);

} // namespace forerun::fftw
