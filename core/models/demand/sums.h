// Adds up the claims of an outline, from the innermost block to the program.
#pragma once

#include "core/models/demand/outline.h"

namespace forerun::demand {

/// Work that no block claims is unknown, and has no formula.
struct BlockSums {
    ByAmount<std::optional<Expression>> ofCall;
    /// For all its calls in a run of the program.
    ByAmount<std::optional<Expression>> inAll;
};

/// For each block. The formulas are as they were put together; `shortest` makes them fit to read.
std::vector<BlockSums> sumsOf(const Outline& outline);

} // namespace forerun::demand
