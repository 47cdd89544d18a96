// Every algorithm on one problem, side by side.
#pragma once

#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

struct AlgorithmResult {
    std::string_view algorithm;
    double end = 0;
    double schedulingSeconds = 0;
};

/// The shortest plan first.
std::vector<AlgorithmResult> standingsOf(const Problem& problem, const Effort& effort,
                                         const Progress& progress = {});

} // namespace forerun
