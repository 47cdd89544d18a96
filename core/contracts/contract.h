// Given these resources and this input, the task ends within this time.
#pragma once

#include "core/math/distribution.h"

#include <string>

namespace forerun {

struct Contract {
    int cores = 1;
    std::optional<double> inputBytes;
    double inputExponent = 0; ///< The time grows as this power of the input's size.

    std::optional<Distribution> time;
    std::optional<double> tolerance; ///< A multiple of the mean time. It replaces the spread's.
    double sensitivity = 1;          ///< Above 1, narrower tolerances and less patience.
    double assumedSpread = defaultSpread;

    /// The longest time that keeps the contract.
    std::optional<double> toleratedSeconds() const;
    bool restsOnAssumedSpread() const { return time && !time->spread() && !tolerance; }
};

/// The half of a contract that is held to account.
enum class Clause : std::uint8_t { Cores, Input, Time, Bandwidth, Deadline };

enum class Cause : std::uint8_t { CpuContention, Io, Memory, Network, Waiting, MoreWork, Unknown };

/// "cores", "input", ...
std::string_view nameOf(Clause clause);
/// "cpu-contention", "io", ...
std::string_view nameOf(Cause cause);

struct Breach {
    Clause clause = Clause::Time;
    Cause cause = Cause::Unknown;
    std::string evidence; ///< One sentence, with none of the user's text.
};

} // namespace forerun
