#include "core/fftw/helper/explorer.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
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
        name = name.substr(0, name.rfind("_register"));
        const std::vector<std::string> parts = split(name, '_');
        const auto radix = parts.size() > 2 && parts[0] == "codelet" ? parseNumber(parts[2]) : 1;
        names.push_back({std::string(name), entry.variant, static_cast<int>(radix.value_or(1))});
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
    /// Nothing if there is no plan.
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

    struct Visit {
        std::optional<unsigned> level;    ///< The flags of its last search.
        std::optional<std::size_t> index; ///< If that found a plan.
    };

    /// Each flag leaves some solvers out.
    static bool admitsAllOf(unsigned flags, unsigned others) { return (flags & ~others) == 0; }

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
        const std::string& name = space_.solvers[solver].name;
        if (name.starts_with("codelet") || name.starts_with("ct_") || name.ends_with("_geq1")) {
            // Each part of a Cooley-Tukey step or of a loop sees all points once.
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

    /// Most solvers are codelets whose radix does not divide the length, and need not be asked.
    const std::vector<int>& solversFor(int kind, std::ptrdiff_t length) {
        const auto [entry, isNew] = solversByLength_.try_emplace({kind, length});
        for (int solver = planner_.firstSolver[kind]; isNew && solver >= 0;
             solver = planner_.solvers[solver].next) {
            if (length % space_.solvers[solver].radix == 0) {
                entry->second.push_back(solver);
            }
        }
        return entry->second;
    }

    /// Like FFTW, it admits more solvers only while it has no plan, and as far as the caller did.
    void search(const raw::Problem& problem, const ProblemKey& key, Visit& visit) {
        const raw::Impatience callers = planner_.flags;
        Subproblem found = shapeOf(problem);
        found.key = key;
        unsigned level = callers.most;
        // MEASURE rules fixed radices out above 256K, to save the time of trying them. We need not.
        for (const unsigned admitted : {raw::noFixedRadixForLargeSizes, raw::noVectorRecursion,
                                        raw::noSlowSolvers, raw::noUglyPlans}) {
            level &= ~admitted | callers.least;
            if (visit.level && admitsAllOf(*visit.level, level)) {
                continue;
            }
            visit.level = level;
            planner_.flags.least = level;
            for (const int solver : solversFor(problem.methods->kind, found.transform.length)) {
                if (auto step = stepOf(solver, problem, found.points())) {
                    found.steps.push_back(std::move(*step));
                }
            }
            if (!found.steps.empty()) {
                visit.index = space_.problems.size();
                space_.problems.push_back(std::move(found));
                break;
            }
        }
        planner_.flags = callers;
    }

    std::optional<std::size_t> visit(const raw::Problem& problem) {
        const int kind = problem.methods->kind;
        if (kind != raw::complexProblem && kind != raw::realProblem) {
            return std::nullopt;
        }
        const ProblemKey key = keyOf(problem);
        Visit& known = visited_[key];
        const unsigned least = planner_.flags.least;
        if (!known.index && !(known.level && admitsAllOf(*known.level, least))) {
            search(problem, key, known);
        }
        return known.index && admitsAllOf(least, *known.level) ? known.index : std::nullopt;
    }

    raw::Planner& planner_ = thePlanner();
    PlanSpace space_;
    std::map<ProblemKey, Visit> visited_;
    std::map<std::pair<int, std::ptrdiff_t>, std::vector<int>> solversByLength_;
    Inquiry* inquiry_ = nullptr;
};

} // namespace

PlanSpace explore(const Arrays& arrays) {
    const auto problem = poseProblem(arrays);
    if (auto space = Explorer().spaceOf(*problem)) {
        return std::move(*space);
    }
    throw InputError({}, fmt::format("FFTW has no plan for size {}", arrays.transform().size),
                     "try another build of FFTW");
}

} // namespace forerun::fftw
