#include "core/scheduling/algorithms/algorithms.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>

namespace forerun {
namespace {

constexpr auto allAlgorithms = std::to_array<Algorithm>({
    {defaultAlgorithm, "the shortest plan of the others, improved by search", nullptr},
    {"heft", "each task where it finishes first", scheduleHeft},
    {"cpop", "the critical path on one node", scheduleCpop},
    {"peft", "each task where the rest can finish first", schedulePeft},
    {"min-min", "next, the task that can finish first", scheduleMinMin, 40},
    {"max-min", "next, the task that can finish last", scheduleMaxMin, 40},
    {"sufferage", "next, the task that would lose most on another node", scheduleSufferage, 80},
    {"levels", "the shortest of those three, level by level", scheduleLevels, 160},
    {"dls", "next, the task with most to come for its finish", scheduleDls, 40},
    {"lookahead", "each task where its children finish first", scheduleLookahead, 40},
    {"dynamic", "no plan: each ready task to the first free node", scheduleDynamic, 2},
});

} // namespace

std::span<const Algorithm> algorithms() {
    return allAlgorithms;
}

const Algorithm& findAlgorithm(std::string_view name) {
    std::vector<std::string> known;
    for (const Algorithm& algorithm : allAlgorithms) {
        if (algorithm.name == lowerCase(name)) {
            return algorithm;
        }
        known.emplace_back(algorithm.name);
    }
    throw InputError({}, fmt::format("there is no algorithm {}", inQuotes(name)),
                     fmt::format("choose from {}", listOf(known, known.size())));
}

Plan schedule(const Problem& problem, const Algorithm& algorithm, const Progress& progress,
              const Effort& effort) {
    Plan plan = algorithm.schedule != nullptr ? algorithm.schedule(problem, progress)
                                              : scheduleBest(problem, progress, effort);
    if (plan.algorithm.empty()) {
        plan.algorithm = algorithm.name;
    }
    return plan;
}

} // namespace forerun
