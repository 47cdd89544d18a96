// The scheduling algorithms, by name. Each is a function in a file of its own.
#pragma once

#include "core/scheduling/plan.h"

#include <span>

namespace forerun {

struct Algorithm {
    std::string_view name;
    std::string_view description;
    Plan (*schedule)(const Problem& problem, const Progress& progress);
};

inline constexpr std::string_view defaultAlgorithm = "best";

std::span<const Algorithm> algorithms();
/// Throws `InputError` for an unknown name.
const Algorithm& findAlgorithm(std::string_view name);
/// Runs the algorithm, and names it in the plan unless the plan is another one's.
Plan schedule(const Problem& problem, const Algorithm& algorithm, const Progress& progress = {});

Plan scheduleBest(const Problem& problem, const Progress& progress);
Plan scheduleCpop(const Problem& problem, const Progress& progress);
Plan scheduleHeft(const Problem& problem, const Progress& progress);
Plan schedulePeft(const Problem& problem, const Progress& progress);

} // namespace forerun
