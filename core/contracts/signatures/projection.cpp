#include "core/contracts/signatures/projection.h"

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

/// How many times as long the same takes.
std::optional<double> stretch(std::optional<double> rateBefore, std::optional<double> rateAfter) {
    return rateBefore > 0 && rateAfter > 0 ? std::optional(*rateBefore / *rateAfter) : std::nullopt;
}

void project(Behaviour& behaviour, const Capabilities& from, const Capabilities& to) {
    constexpr double doubtOfChange = 0.15; // For each factor of e.
    StepTime& step = behaviour.step;
    const double computing = stretch(from.cpuRate, to.cpuRate).value_or(from.speed / to.speed);
    const double filing =
        behaviour.uses(Trait::IoBytes) ? stretch(from.diskRate, to.diskRate).value_or(1) : 1;
    // What the bytes do not explain of the time in MPI is a wait for other ranks' computing.
    const double sending = std::min(step.mpi, behaviour.demand[Trait::MessageBytes] /
                                                  from.bandwidth.value_or(INFINITY));
    const double mpi = (sending * stretch(from.bandwidth, to.bandwidth).value_or(1)) +
                       ((step.mpi - sending) * computing);
    const double outside = step.seconds - step.mpi;
    const double busy = std::clamp(step.cpu * (1 + step.waitRatio), 0.0, std::max(outside, 0.0));
    const double seconds = (busy * computing) + mpi + ((outside - busy) * filing);
    const double doubt = doubtOfChange * std::abs(std::log(seconds / step.seconds));
    for (double& scatter : behaviour.scatter.amounts) {
        scatter = std::hypot(scatter, doubt);
    }
    step = {seconds, step.cpu * computing, mpi, step.waitRatio};
    if (behaviour.unit == ComputeUnit::CpuSeconds) {
        behaviour.demand[Trait::Compute] *= computing;
    }
}

} // namespace

Signature projected(Signature signature, const Capabilities& from, const Capabilities& to) {
    if (from.cluster != to.cluster) {
        for (Behaviour& behaviour : signature.behaviours) {
            project(behaviour, from, to);
        }
    }
    return signature;
}

} // namespace forerun
