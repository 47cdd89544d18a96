#include "core/fftw/model/terms.h"

#include "core/base/text.h"

#include <fmt/compile.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace forerun::fftw {
namespace {

/// From the particular to the general, so that a rare codelet takes after its relatives.
struct Lineage {
    std::string solver; ///< "t2fv_32_avx"
    std::string family; ///< "t2fv_avx"
    std::string kind;   ///< "t"
};

Lineage lineageOf(const SolverName& solver) {
    const std::string variant = solver.variant > 0 ? fmt::format("/{}", solver.variant) : "";
    std::vector<std::string> parts = split(solver.name, '_');
    if (parts.size() < 3 || parts.front() != "codelet") {
        return {solver.name + variant, solver.name + "/*", solver.name};
    }
    // A backward codelet is its forward twin with other signs.
    if (parts[1].size() > 2 && parts[1][2] == 'b') {
        parts[1][2] = 'f';
    }
    const std::string tail = (parts.size() > 3 ? "_" + parts[3] : "") + variant;
    return {parts[1] + "_" + parts[2] + tail, parts[1] + tail, parts[1].front() + variant};
}

/// These only call others.
bool isGlue(const std::string& kind) {
    return kind.ends_with("_geq1") || kind.ends_with("_geq2") || kind.ends_with("_nop") ||
           kind.ends_with("_buffered") || kind.find("_indirect") != std::string::npos;
}

int octaveOf(double amount) {
    return amount < 1 ? 0 : std::ilogb(amount);
}

/// Points whose distance is a multiple of a high power of two compete for few sets of a cache.
int alignmentOf(std::ptrdiff_t stride) {
    constexpr int cacheLine = 3;
    constexpr int beyondAnyWay = 14;
    return std::clamp(std::countr_zero(static_cast<std::size_t>(stride)), cacheLine, beyondAnyWay);
}

/// The points that one butterfly reads and writes, and the way to the next butterfly.
std::pair<Axis, Axis> accessOf(const PlanSpace& space, const Subproblem& problem,
                               const Step& step) {
    const Axis& whole = problem.transform;
    if (!step.calls.empty()) {
        const std::ptrdiff_t rest = space.problems[step.calls.back().problem].transform.length;
        if (rest > 1 && rest < whole.length && whole.length % rest == 0) {
            return {{whole.length / rest, rest * whole.outStride, rest * whole.outStride},
                    {rest, whole.outStride, whole.outStride}};
        }
    }
    if (whole.length == 1 && problem.loops.size() > 1) {
        return {problem.loops.front(), problem.loops[1]};
    }
    return {whole, problem.loops.empty() ? Axis() : problem.loops.back()};
}

} // namespace

Setting settingOf(const PlanSpace& space, const Subproblem& problem, const Step& step,
                  int largest) {
    const auto octave = [top = octaveOf(largest)](auto amount) {
        return std::min(octaveOf(std::abs(static_cast<double>(amount))), top);
    };
    const auto [butterfly, next] = accessOf(space, problem, step);
    return {.solver = step.solver,
            .whole = octave(space.problems.back().points()),
            .points = octave(problem.points()),
            .radix = octave(butterfly.length * 3 / 2),
            .inAlignment = alignmentOf(butterfly.inStride),
            .outAlignment = alignmentOf(butterfly.outStride),
            .reach = octave(butterfly.inStride),
            .loop = octave(next.length),
            .nextIn = octave(next.inStride) / 2,
            .nextOut = octave(next.outStride) / 2,
            .isInPlace = problem.isInPlace};
}

ByPurpose<double> amountsOf(const Subproblem& problem, const Step& step) {
    constexpr double operationsPerCall = 20;
    double calls = 1;
    for (const Call& call : step.calls) {
        calls += call.times;
    }
    return {operationsPerCall * calls, step.operations + problem.points()};
}

ByPurpose<std::vector<std::string>> traitsOf(const PlanSpace& space, const Setting& setting) {
    const auto [index, whole, points, radix, in, out, reach, loop, nextIn, nextOut, isInPlace] =
        setting;
    const auto [solver, family, kind] = lineageOf(space.solvers[index]);
    std::vector<std::string> calls{"call", "call " + family, "call " + solver};
    if (isGlue(kind)) {
        return {std::move(calls)};
    }
    return {std::move(calls),
            {"work", kind, family, solver, fmt::format(FMT_COMPILE("{} points={}"), family, points),
             fmt::format(FMT_COMPILE("{} points/2={}"), solver, points / 2),
             fmt::format(FMT_COMPILE("{} in/3={}"), solver, in / 3),
             fmt::format(FMT_COMPILE("{} reach/3={}"), solver, reach / 3),
             fmt::format(FMT_COMPILE("{} radix={} in={}"), kind, radix, in),
             fmt::format(FMT_COMPILE("{} radix={} out={}"), kind, radix, out),
             fmt::format(FMT_COMPILE("{} radix={} in/3={} reach={}"), kind, radix, in / 3, reach),
             fmt::format(FMT_COMPILE("{} in/3={} reach={}"), kind, in / 3, reach),
             fmt::format(FMT_COMPILE("{} whole={} reach/3={}"), kind, whole, reach / 3),
             fmt::format(FMT_COMPILE("{} whole/2={} points/2={}"), family, whole / 2, points / 2),
             fmt::format(FMT_COMPILE("{} loop={} reach/3={}"), kind, loop, reach / 3),
             fmt::format(FMT_COMPILE("{} next/2={},{}"), kind, nextIn, nextOut),
             fmt::format(FMT_COMPILE("{} in-place={:d} whole/2={}"), kind, isInPlace, whole / 2)}};
}

std::vector<Term> termsOf(const PlanSpace& space, const Plan& plan, int largest) {
    std::vector<Term> terms;
    for (const auto& [index, times] : callsIn(space, plan)) {
        const Subproblem& problem = space.problems[index];
        const Step& step = problem.steps[plan.at(index)];
        const auto amounts = amountsOf(problem, step);
        auto traits = traitsOf(space, settingOf(space, problem, step, largest));
        terms.push_back({times * amounts.calls, std::move(traits.calls)});
        if (!traits.work.empty()) {
            terms.push_back({times * amounts.work, std::move(traits.work)});
        }
    }
    return terms;
}

} // namespace forerun::fftw
