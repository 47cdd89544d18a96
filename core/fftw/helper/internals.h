// The way into FFTW's one global planner. Only for a known version.
#pragma once

#include "core/fftw/helper/layouts.h"
#include "core/fftw/helper/library.h"

#include <functional>

namespace forerun::fftw {

/// Throws `InputError` if it does not look as layouts.h says.
raw::Planner& thePlanner();
/// As fftw_plan_dft_1d would with FFTW_MEASURE, which also sets the planner's flags.
std::shared_ptr<raw::Problem> poseProblem(const Arrays& arrays);
/// Under the planner's present flags.
ProblemKey keyOf(const raw::Problem& problem);
void destroyPlan(raw::Plan* plan);

/// While this lives, whoever asks the planner for a plan asks `answer`. Solvers do so for the
/// problems that they leave.
class Interception {
public:
    using Answer = std::function<raw::Plan*(const raw::Problem&)>;

    explicit Interception(Answer answer);
    Interception(const Interception&) = delete;
    Interception& operator=(const Interception&) = delete;
    ~Interception();

    /// The planner's own answer.
    raw::Plan* passOn(const raw::Problem& problem) const;

private:
    static inline const Interception* current = nullptr;

    Answer answer_;
    const raw::PlannerMethods* original_;
    raw::PlannerMethods methods_;
};

} // namespace forerun::fftw
