#include "core/fftw/helper/internals.h"

#include "core/base/diagnostic.h"

namespace forerun::fftw {
namespace {

raw::Planner& checkedPlanner() {
    raw::Planner& planner = *functionNamed<raw::Planner*()>("the_planner")();
    const int first = planner.firstSolver[raw::complexProblem];
    if (planner.threads != 1 || planner.solverCount > planner.solverRoom || first < 0 ||
        first >= static_cast<int>(planner.solverCount)) {
        throw InputError({}, libraryVersion() + " is not laid out as its release is",
                         "try an unpatched build of FFTW");
    }
    return planner;
}

} // namespace

raw::Planner& thePlanner() {
    static raw::Planner& planner = checkedPlanner();
    return planner;
}

std::shared_ptr<raw::Problem> poseProblem(const Arrays& arrays) {
    using Index = std::ptrdiff_t;
    functionNamed<void(raw::Planner*, unsigned)>("mapflags")(&thePlanner(), measureFlag);
    thePlanner().flags.hashInfo = 0;
    thePlanner().wisdomState = 0;
    auto* in = reinterpret_cast<double*>(arrays.in().data());
    auto* out = reinterpret_cast<double*>(arrays.out().data());
    // A backward transform is a forward one with the real and imaginary parts exchanged.
    const int real = arrays.transform().isBackward ? 1 : 0;
    return {functionNamed<raw::Problem*(void*, void*, double*, double*, double*, double*)>(
                "mkproblem_dft_d")(functionNamed<void*(Index, Index, Index)>("mktensor_1d")(
                                       arrays.transform().size, 2, 2),
                                   functionNamed<void*()>("mktensor_0d")(), in + real,
                                   in + 1 - real, out + real, out + 1 - real),
            functionNamed<void(raw::Problem*)>("problem_destroy")};
}

ProblemKey keyOf(const raw::Problem& problem) {
    static auto* const begin = functionNamed<void(raw::Digest*)>("md5begin");
    static auto* const end = functionNamed<void(raw::Digest*)>("md5end");
    raw::Digest digest{};
    begin(&digest);
    problem.methods->digest(&problem, &digest);
    end(&digest);
    return {digest.sum[0], digest.sum[1], digest.sum[2], digest.sum[3], thePlanner().flags.most};
}

void destroyPlan(raw::Plan* plan) {
    static auto* const destroy = functionNamed<void(raw::Plan*)>("plan_destroy_internal");
    destroy(plan);
}

Interception::Interception(Answer answer)
    : answer_(std::move(answer)), original_(thePlanner().methods), methods_(*original_) {
    methods_.plan = [](raw::Planner*, const raw::Problem* problem) {
        return current->answer_(*problem);
    };
    current = this;
    thePlanner().methods = &methods_;
}

Interception::~Interception() {
    thePlanner().methods = original_;
    current = nullptr;
}

raw::Plan* Interception::passOn(const raw::Problem& problem) const {
    return original_->plan(&thePlanner(), &problem);
}

} // namespace forerun::fftw
