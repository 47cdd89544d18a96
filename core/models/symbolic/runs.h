// Sorts traces into runs, and sees that those are whole.
#pragma once

#include "core/models/symbolic/trace.h"

namespace forerun::symbolic {

struct TracedRun {
    Scope inputs;
    std::vector<const RankTrace*> ranks; ///< In order.
};

/// "n=100, p=4"
std::string describe(const Scope& inputs);

/// The runs point into `traces`. Throws `InputError`.
std::vector<TracedRun> runsOf(const std::vector<RankTrace>& traces, Warnings& warnings);

} // namespace forerun::symbolic
