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

std::vector<Term> termsOf(const PlanSpace& space, const Subproblem& problem, const Step& step,
                          int largest) {
    const auto [solver, family, kind] = lineageOf(space.solvers[step.solver]);
    double calls = 1;
    for (const Call& call : step.calls) {
        calls += call.times;
    }
    // A call takes about as long as this many operations.
    constexpr double callOperations = 20;
    std::vector<Term> terms{{callOperations * calls, {"call", "call " + family, "call " + solver}}};
    if (isGlue(kind)) {
        return terms;
    }

    const auto octave = [&](auto amount) {
        return std::min(octaveOf(std::abs(static_cast<double>(amount))), octaveOf(largest));
    };
    const auto [butterfly, next] = accessOf(space, problem, step);
    const int whole = octave(space.problems.back().points());
    const int points = octave(problem.points());
    const int radix = octave(butterfly.length * 3 / 2);
    const int in = alignmentOf(butterfly.inStride);
    const int out = alignmentOf(butterfly.outStride);
    const int reach = octave(butterfly.inStride);
    const int nextIn = octave(next.inStride);
    const int nextOut = octave(next.outStride);
    terms.push_back(
        {step.operations + problem.points(),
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
          fmt::format(FMT_COMPILE("{} loop={} reach/3={}"), kind, octave(next.length), reach / 3),
          fmt::format(FMT_COMPILE("{} next/2={},{}"), kind, nextIn / 2, nextOut / 2),
          fmt::format(FMT_COMPILE("{} in-place={:d} whole/2={}"), kind, problem.isInPlace,
                      whole / 2)}});
    return terms;
}

} // namespace forerun::fftw
