// What a process did between two of its reports.
#pragma once

#include "core/contracts/report.h"

#include <cstdint>

namespace forerun {

/// The axes of a signature, which the talk calls its metrics.
enum class Trait : std::uint8_t { Compute, Messages, MessageBytes, IoBytes };
inline constexpr std::array allTraits{Trait::Compute, Trait::Messages, Trait::MessageBytes,
                                      Trait::IoBytes};

struct Traits {
    std::array<double, allTraits.size()> amounts{};

    double& operator[](Trait trait) { return amounts[static_cast<std::size_t>(trait)]; }
    double operator[](Trait trait) const { return amounts[static_cast<std::size_t>(trait)]; }
    Traits over(double divisor) const;
    bool operator==(const Traits&) const = default;
};

/// What `Trait::Compute` counts. CPU seconds are those outside MPI.
enum class ComputeUnit : std::uint8_t { CpuSeconds, Instructions, Flops };

/// "compute", "messages", "message_bytes", "io_bytes"
std::string_view nameOf(Trait trait);
/// "cpu-seconds", "instructions", "flops"
std::string_view nameOf(ComputeUnit unit);

/// Where the time of one step goes.
struct StepTime {
    double seconds = 0;
    double cpu = 0; ///< Outside MPI.
    double mpi = 0;
    double waitRatio = 0; ///< Seconds spent waiting for a core, for each second on one.

    bool operator==(const StepTime&) const = default;
};

/// A step is an iteration. In a process that reports none, it is a message or an instruction.
struct Stride {
    int rank = 0;
    std::string phase;
    double seconds = 0;
    bool isIterated = false;
    bool knowsUsage = false; ///< If not, only `step.seconds` and `expected` are known.
    StepTime step;
    double busyCores = 0;           ///< CPU seconds in a second, with those in MPI.
    std::optional<double> expected; ///< Seconds for a step.
    ComputeUnit unit = ComputeUnit::CpuSeconds;
    Traits demand; ///< Of one step: the intrinsic metrics, which no machine changes.

    /// Its point in system space: the same in each second.
    Traits rates() const { return demand.over(step.seconds); }
};

/// Nothing unless time has passed and a step was made.
std::optional<Stride> strideBetween(const Report& from, const Report& to);

} // namespace forerun
