// Finds the hypotheses that are worth weighing. There are millions with two parameters, so it
// climbs: along one factor at a time, from the most promising sums of products.
#pragma once

#include "core/models/scaling/judge.h"

namespace forerun::scaling {

/// What is this far below the best log evidence adds nothing to the average.
inline constexpr double hopeless = 9;

struct Screened {
    Hypothesis hypothesis;
    double logEvidence = 0;
};

enum class Effort : std::uint8_t { Quick, Full };

/// All that it tried, the best first. It starts from `hint`.
std::vector<Screened> search(const FactorTable& table, Judge& judge, const Hypothesis& hint,
                             Effort effort);

} // namespace forerun::scaling
