// How far a workflow may expand. Past these, a few lines of `foreach` could fill any memory.
#pragma once

#include <cstddef>

namespace forerun {

inline constexpr std::size_t mostTasks = 5'000'000;
inline constexpr std::size_t mostEdges = 20'000'000;
inline constexpr std::size_t mostFileUses = 20'000'000;

} // namespace forerun
