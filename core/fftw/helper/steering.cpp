#include "core/fftw/helper/steering.h"

#include "core/base/diagnostic.h"

#include <fmt/format.h>

#include <utility>

namespace forerun::fftw {
namespace {

class Steering {
public:
    Steering(const PlanSpace& space, const Plan& plan)
        : interception_(std::bind_front(&Steering::answer, this)) {
        for (const auto& [problem, step] : plan) {
            solvers_[space.problems[problem].key] = space.problems[problem].steps[step].solver;
        }
    }

    raw::Plan* answer(const raw::Problem& problem) const {
        raw::Planner& planner = thePlanner();
        int& first = planner.firstSolver[problem.methods->kind];
        const auto chosen = solvers_.find(keyOf(problem));
        // Only earlier wisdom leads to a problem outside the plan, and that needs no search.
        if (chosen == solvers_.end()) {
            return interception_.passOn(problem);
        }
        int& next = planner.solvers[chosen->second].next;
        const int usualFirst = std::exchange(first, chosen->second);
        const int usualNext = std::exchange(next, -1);
        raw::Plan* plan = interception_.passOn(problem);
        first = usualFirst;
        next = usualNext;
        return plan;
    }

private:
    std::map<ProblemKey, int> solvers_;
    Interception interception_;
};

void setWakefulness(raw::Plan* plan, int wakefulness) {
    functionNamed<void(raw::Plan*, int)>("plan_awake")(plan, wakefulness);
}

} // namespace

PublicPlan adoptPlan(const Arrays& arrays, const PlanSpace& space, const Plan& plan) {
    const Steering steering(space, plan);
    return {arrays, measureFlag};
}

TrialPlan::TrialPlan(const Arrays& arrays, const PlanSpace& space, const Plan& plan)
    : problem_(poseProblem(arrays)) {
    raw::Plan* made = Steering(space, plan).answer(*problem_);
    thePlanner().methods->forget(&thePlanner(), raw::passingWisdom);
    if (made == nullptr) {
        throw InputError(
            {}, fmt::format("FFTW refuses a plan of its own for size {}", arrays.transform().size),
            "try another build of FFTW");
    }
    setWakefulness(made, raw::awakeWithZeroTables);
    plan_.reset(made, [](raw::Plan* ended) {
        setWakefulness(ended, raw::asleep);
        destroyPlan(ended);
    });
}

std::string TrialPlan::text() const {
    const auto printWith = [&](void* printer) {
        plan_->methods->print(plan_.get(), printer);
        functionNamed<void(void*)>("printer_destroy")(printer);
    };
    std::size_t length = 0;
    printWith(functionNamed<void*(std::size_t*)>("mkprinter_cnt")(&length));
    std::string text(length, '\0');
    printWith(functionNamed<void*(char*)>("mkprinter_str")(text.data()));
    return onOneLine(text);
}

} // namespace forerun::fftw
