#include "core/contracts/signatures/stride.h"

#include <algorithm>

namespace forerun {

Traits Traits::over(double divisor) const {
    Traits result = *this;
    for (double& amount : result.amounts) {
        amount /= divisor;
    }
    return result;
}

std::string_view nameOf(Trait trait) {
    constexpr std::array names{"compute", "messages", "message_bytes", "io_bytes"};
    return names[static_cast<std::size_t>(trait)];
}

std::string_view nameOf(ComputeUnit unit) {
    constexpr std::array names{"cpu-seconds", "instructions", "flops"};
    return names[static_cast<std::size_t>(unit)];
}

std::optional<Stride> strideBetween(const Report& from, const Report& to) {
    using Total = std::optional<double> Report::*;
    const auto isTold = [&](Total total) { return from.*total && to.*total; };
    const auto gain = [&](Total total) {
        return isTold(total) ? std::max(0.0, *(to.*total) - *(from.*total)) : 0;
    };
    const double seconds = to.clock - from.clock;
    const double steps = gain(to.iteration  ? &Report::iteration
                              : to.messages ? &Report::messages
                                            : &Report::instructions);
    if (seconds <= 0 || steps <= 0) {
        return std::nullopt;
    }
    const double cpu = gain(&Report::cpu);
    Stride stride{.rank = to.rank,
                  .phase = to.phase,
                  .seconds = seconds,
                  .isIterated = to.iteration.has_value(),
                  .knowsUsage = isTold(&Report::cpu) || isTold(&Report::instructions),
                  .step = {.seconds = seconds / steps,
                           .cpu = std::max(0.0, cpu - gain(&Report::mpiCpu)) / steps,
                           .mpi = gain(&Report::mpiSeconds) / steps,
                           .waitRatio = cpu > 0 ? gain(&Report::coreWait) / cpu : 0}};
    stride.busyCores = cpu / seconds;
    if (gain(&Report::expected) > 0) {
        stride.expected = gain(&Report::expected) / steps;
    }
    stride.demand = Traits{{stride.step.cpu * steps, gain(&Report::messages),
                            gain(&Report::messageBytes), gain(&Report::ioBytes)}}
                        .over(steps);
    // A rank that spins in MPI executes instructions, but no flops.
    if (to.flops > 0 && isTold(&Report::flops)) {
        stride.unit = ComputeUnit::Flops;
        stride.demand[Trait::Compute] = gain(&Report::flops) / steps;
    } else if (isTold(&Report::instructions) && !to.messages) {
        stride.unit = ComputeUnit::Instructions;
        stride.demand[Trait::Compute] = gain(&Report::instructions) / steps;
    }
    return stride;
}

} // namespace forerun
