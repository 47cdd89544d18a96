// How a program asks the Valgrind tool what it has done so far.
#pragma once

#include <array>
#include <cstdint>

namespace forerun::ma {

/// Flops, loads and stores. An instruction that reads or writes memory is one load or one store.
using Work = std::array<std::uint64_t, 3>;

/// Client requests. A tool's own begin with its two letters.
enum class Request : std::uint32_t {
    /// Leaves out the other threads that exist by now, which are MPI's. Answers 1.
    Begin = ('F' << 24U) | ('R' << 16U),
    Read, ///< Into the `Work` that its argument points to.
};

} // namespace forerun::ma
