// Finds the block that is most worth refining.
#pragma once

#include "core/models/symbolic/judge.h"

namespace forerun::symbolic {

/// Totals over a run's ranks and calls, for each block.
struct RunTotals {
    std::vector<demand::ByAmount<double>> measured;
    std::vector<demand::ByAmount<double>> gap; ///< Measured less modelled.
};

std::optional<Focus> focusOf(const demand::Outline& outline, const Validation& validation,
                             const std::vector<RunTotals>& runs, const Tolerances& tolerances);

} // namespace forerun::symbolic
