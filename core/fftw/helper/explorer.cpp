#include "core/fftw/helper/explorer.h"

#include "core/base/diagnostic.h"
#include "core/fftw/helper/internals.h"

#include <fmt/format.h>

#include <climits>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace forerun::fftw {
namespace {

std::vector<Axis> axesOf(const raw::Tensor& tensor) {
    if (tensor.rank == INT_MAX) {
        return {{.length = 0}};
    }
    const auto* axes = reinterpret_cast<const Axis*>(&tensor + 1);
    return {axes, axes + tensor.rank};
}

Subproblem shapeOf(const raw::Problem& problem) {
    Subproblem shape{.loops = axesOf(*problem.loops)};
    if (const std::vector<Axis> axes = axesOf(*problem.transform); !axes.empty()) {
        shape.transform = axes.front();
    }
    const bool isComplex = problem.methods->kind == raw::complexProblem;
    shape.isInPlace = problem.arrays[0] == problem.arrays[isComplex ? 2 : 1];
    return shape;
}

std::vector<SolverName> solverNames() {
    std::vector<SolverName> names;
    for (const raw::SolverEntry& entry :
         std::span(thePlanner().solvers, thePlanner().solverCount)) {
        std::string_view name = entry.name;
        name.remove_prefix(name.find('_') + 1);
        names.push_back({std::string(name.substr(0, name.rfind("_register"))), entry.variant});
    }
    return names;
}

/// Solvers never run the plans of their parts while planning, so an empty one serves.
raw::Plan* placeholderPlan() {
    static auto* const make =
        functionNamed<raw::Plan*(std::size_t, const raw::PlanMethods*)>("mkplan");
    static const raw::PlanMethods methods{.destroy = [](raw::Plan*) {}};
    return make(sizeof(raw::Plan), &methods);
}

class Explorer {
public:
    /// Nothing if there is no plan under the planner's present flags.
    std::optional<PlanSpace> spaceOf(const raw::Problem& whole) {
        const Interception interception(std::bind_front(&Explorer::answer, this));
        space_.solvers = solverNames();
        return visit(whole) ? std::optional(std::move(space_)) : std::nullopt;
    }

private:
    /// One call of a solver.
    struct Inquiry {
        bool marksParts = false;
        std::vector<Call> calls;
    };

    raw::Plan* answer(const raw::Problem& problem) {
        const auto index = visit(problem);
        if (!index) {
            return nullptr;
        }
        raw::Plan* plan = placeholderPlan();
        if (inquiry_->marksParts && inquiry_->calls.size() < plan->operations.size()) {
            plan->operations[inquiry_->calls.size()] = 1;
        }
        inquiry_->calls.push_back({*index});
        return plan;
    }

    std::optional<raw::Operations> ask(int solver, const raw::Problem& problem, Inquiry& inquiry) {
        const raw::Solver* asked = planner_.solvers[solver].solver;
        const raw::Impatience flags = planner_.flags;
        Inquiry* outer = std::exchange(inquiry_, &inquiry);
        raw::Plan* plan = asked->methods->plan(asked, &problem, &planner_);
        inquiry_ = outer;
        planner_.flags = flags;
        if (plan == nullptr) {
            return std::nullopt;
        }
        const raw::Operations operations = plan->operations;
        destroyPlan(plan);
        return operations;
    }

    std::optional<Step> stepOf(int solver, const raw::Problem& problem, double points) {
        Inquiry plain;
        const auto own = ask(solver, problem, plain);
        if (!own) {
            return std::nullopt;
        }
        Step step{solver, std::reduce(own->begin(), own->end()), std::move(plain.calls)};
        if (space_.solvers[solver].name.starts_with("ct_generic")) {
            // The buffered one counts its butterflies for one batch only. Each part sees all
            // points.
            for (Call& call : step.calls) {
                call.times = points / space_.problems[call.problem].points();
            }
        } else if (!step.calls.empty()) {
            // A solver adds up its parts' operations, so one of its own kind in each part shows
            // how often that is called.
            Inquiry marked{.marksParts = true};
            const raw::Operations sums = ask(solver, problem, marked).value_or(*own);
            for (std::size_t part = 0; part < std::min(step.calls.size(), sums.size()); ++part) {
                step.calls[part].times = std::round(sums[part] - (*own)[part]);
            }
        }
        return step;
    }

    std::optional<std::size_t> visit(const raw::Problem& problem) {
        const int kind = problem.methods->kind;
        if (kind != raw::complexProblem && kind != raw::realProblem) {
            return std::nullopt;
        }
        const ProblemKey key = keyOf(problem);
        const auto [entry, isNew] = visited_.try_emplace(key);
        if (!isNew) {
            return entry->second;
        }
        Subproblem found = shapeOf(problem);
        found.key = key;
        for (int solver = planner_.firstSolver[kind]; solver >= 0;
             solver = planner_.solvers[solver].next) {
            if (auto step = stepOf(solver, problem, found.points())) {
                found.steps.push_back(std::move(*step));
            }
        }
        if (!found.steps.empty()) {
            entry->second = space_.problems.size();
            space_.problems.push_back(std::move(found));
        }
        return entry->second;
    }

    raw::Planner& planner_ = thePlanner();
    PlanSpace space_;
    std::map<ProblemKey, std::optional<std::size_t>> visited_;
    Inquiry* inquiry_ = nullptr;
};

} // namespace

PlanSpace explore(const Arrays& arrays) {
    const auto problem = poseProblem(arrays);
    raw::Impatience& flags = thePlanner().flags;
    flags.least = flags.most;
    // Like FFTW, it admits more solvers only while it has no plan.
    for (const unsigned admitted : {0U, raw::noVectorRecursion, raw::noFixedRadixForLargeSizes,
                                    raw::noSlowSolvers, raw::noUglyPlans}) {
        flags.least &= ~admitted;
        if (auto space = Explorer().spaceOf(*problem)) {
            return std::move(*space);
        }
    }
    throw InputError({}, fmt::format("FFTW has no plan for size {}", arrays.transform().size),
                     "try another build of FFTW");
}

} // namespace forerun::fftw
