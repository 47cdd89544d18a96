// Given these resources and this input, the task ends within this time.
#pragma once

#include "core/math/distribution.h"

#include <memory>
#include <string>
#include <vector>

namespace forerun {

/// The ratio of times at which the usual rules are undecided.
inline constexpr double undecidedRatio = 1.5;

struct Signature;

struct Promise {
    double seconds = 0;
    double tolerated = 0;
};

struct Contract {
    int cores = 1; ///< On each node.
    std::optional<double> inputBytes;
    double inputExponent = 0; ///< The time grows as this power of the input's size.

    std::optional<Distribution> time;
    std::optional<double> tolerance; ///< A multiple of the mean time. It replaces the spread's.
    double sensitivity = 1;          ///< Above 1, narrower tolerances and less patience.
    double assumedSpread = defaultSpread;

    int nodes = 1;
    std::optional<double> iterationSeconds;
    std::optional<double> iterationShare;       ///< Of `time`, by the task's model.
    std::shared_ptr<const Signature> signature; ///< From earlier runs, projected to its cluster.

    /// The longest time that keeps the contract.
    std::optional<double> toleratedSeconds() const;
    bool restsOnAssumedSpread() const { return time && !time->spread() && !tolerance; }
    /// From `iterationSeconds`, or what the program `expected`, or else a share of the time.
    std::optional<Promise> promiseOfIteration(std::optional<double> expected,
                                              std::optional<double> iterations) const;
};

/// The half of a contract that is held to account.
enum class Clause : std::uint8_t { Cores, Input, Time, Bandwidth, Deadline, Rate, Signature };

enum class Cause : std::uint8_t { CpuContention, Io, Memory, Network, Waiting, MoreWork, Unknown };

/// "cores", "input", ...
std::string_view nameOf(Clause clause);
/// "cpu-contention", "io", ...
std::string_view nameOf(Cause cause);

struct Breach {
    Clause clause = Clause::Time;
    Cause cause = Cause::Unknown;
    std::string evidence;   ///< One sentence, with none of the user's text.
    std::vector<int> ranks; ///< Those that are slowed, if that is known; not those that wait.
    std::optional<double> slowdown; ///< How many times slower the task goes, if that is known.
};

} // namespace forerun
