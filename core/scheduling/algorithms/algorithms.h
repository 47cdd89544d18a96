// The scheduling algorithms, by name. Each is a function in a file of its own.
#pragma once

#include "core/scheduling/plan.h"

#include <span>

namespace forerun {

/// How hard `best` searches. The other algorithms do not search.
struct Effort {
    /// Of the default count of steps. With none, it takes the shortest of the quicker algorithms.
    double share = 1;
    /// Searches for this long instead, so that its result depends on the machine.
    std::optional<double> seconds;
    std::uint64_t seed = 1;
    unsigned threads = 0; ///< None means all cores. The plan is the same for any number.
    /// Hears, on the caller's thread, of the first plan and of better ones while more may come.
    std::function<void(const Plan&)> onBetter;
};

struct Algorithm {
    std::string_view name;
    std::string_view description;
    Plan (*schedule)(const Problem& problem, const Progress& progress); ///< Null for `best`.
    double passes = 1; ///< About how many times as long as HEFT it takes.
};

inline constexpr std::string_view defaultAlgorithm = "best";

std::span<const Algorithm> algorithms();
/// Throws `InputError` for an unknown name.
const Algorithm& findAlgorithm(std::string_view name);
/// Runs the algorithm, and names it in the plan unless the plan is another one's.
/// Told to stop, `best` returns its best plan so far. Without one it throws, as the others do.
Plan schedule(const Problem& problem, const Algorithm& algorithm, const Progress& progress = {},
              const Effort& effort = {});

Plan scheduleBest(const Problem& problem, const Progress& progress, const Effort& effort);
Plan scheduleDls(const Problem& problem, const Progress& progress);
Plan scheduleDynamic(const Problem& problem, const Progress& progress);
Plan scheduleLevels(const Problem& problem, const Progress& progress);
Plan scheduleLookahead(const Problem& problem, const Progress& progress);
Plan scheduleMaxMin(const Problem& problem, const Progress& progress);
Plan scheduleMinMin(const Problem& problem, const Progress& progress);
Plan scheduleSufferage(const Problem& problem, const Progress& progress);
Plan scheduleCpop(const Problem& problem, const Progress& progress);
Plan scheduleHeft(const Problem& problem, const Progress& progress);
Plan schedulePeft(const Problem& problem, const Progress& progress);

} // namespace forerun
