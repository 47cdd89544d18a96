// Every plan that FFTW could make for one transform, as a graph of problems and the steps that
// solve them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace forerun::fftw {

/// Strides count doubles, as FFTW's do.
struct Axis {
    std::ptrdiff_t length = 1;
    std::ptrdiff_t inStride = 0;
    std::ptrdiff_t outStride = 0;
};

struct Call {
    std::size_t problem = 0;
    double times = 1;
};

/// One way to solve a problem: a codelet, a loop or a copy, and the problems that it leaves.
struct Step {
    int solver = 0;
    double operations = 0; ///< Its own, as FFTW counts them.
    std::vector<Call> calls;
};

/// FFTW's digest of a problem, and the planner's flags for it.
using ProblemKey = std::array<unsigned, 5>;

struct Subproblem {
    ProblemKey key{};
    Axis transform;          ///< Of length 1 for a copy.
    std::vector<Axis> loops; ///< Outermost first.
    bool isInPlace = false;
    std::vector<Step> steps;

    double points() const;
};

/// As wisdom names it, less `fftw_` and `_register`: "codelet_t2fv_32_avx", "dft_buffered".
struct SolverName {
    std::string name;
    int variant = 0;
    int radix = 1; ///< Of a codelet.
};

struct PlanSpace {
    std::vector<SolverName> solvers;
    /// Each comes after those that its steps call, so the whole transform is last.
    std::vector<Subproblem> problems;
};

/// The step of each problem that a plan comes to.
using Plan = std::map<std::size_t, std::size_t>;
/// Seconds for one call of each step of each problem, without what it calls.
using StepCosts = std::vector<std::vector<double>>;

/// How often one transform solves each problem of the plan.
std::map<std::size_t, double> callsIn(const PlanSpace& space, const Plan& plan);
double costOf(const PlanSpace& space, const StepCosts& costs, const Plan& plan);
Plan cheapestPlan(const PlanSpace& space, const StepCosts& costs);

/// Up to `count` different plans: the cheapest, and those that would be if each cost were off by a
/// random factor, whose logarithm has the deviation `doubt`. The next cheapest would be a poorer
/// list, since they differ in what matters least and share the first one's error.
std::vector<Plan> likelyPlans(const PlanSpace& space, const StepCosts& costs, std::size_t count,
                              double doubt);

} // namespace forerun::fftw
