// What the annotation library and the reader of its traces must agree on.
#pragma once

#include <array>
#include <string_view>

namespace forerun::ma {

/// The letters are those of forerun/ma.h.
enum class Marker : char {
    Input = 'i',
    Ranks = 'r',
    Derived = 'd',
    OwnRank = 'o',
    Condition = 'c',
    Quantity = 'q',
    Program = 'P',
    Subroutine = 'S',
    Branch = 'B',
    Loop = 'L',
    Ignore = 'I',
    Flop = 'F',
    LoadStore = 'A',
    Memory = 'M',
    Mpi = 'C',
};

struct MarkerName {
    Marker marker;
    std::string_view name; ///< As in `ma_NAME` or `ma_NAME_start`.
};

inline constexpr auto markerNames = std::to_array<MarkerName>({
    {Marker::Input, "input"},
    {Marker::Ranks, "ranks"},
    {Marker::Derived, "derived"},
    {Marker::OwnRank, "own_rank"},
    {Marker::Condition, "require"},
    {Marker::Quantity, "quantity"},
    {Marker::Program, "program"},
    {Marker::Subroutine, "subroutine"},
    {Marker::Branch, "branch"},
    {Marker::Loop, "loop"},
    {Marker::Ignore, "ignore"},
    {Marker::Flop, "flop"},
    {Marker::LoadStore, "loadstore"},
    {Marker::Memory, "memory"},
    {Marker::Mpi, "mpi"},
});

constexpr std::string_view nameOf(Marker marker) {
    for (const MarkerName& entry : markerNames) {
        if (entry.marker == marker) {
            return entry.name;
        }
    }
    return "unknown";
}

inline constexpr std::string_view traceFormat = "forerun-assertions";
inline constexpr int traceVersion = 1;
inline constexpr std::string_view traceSuffix = ".trace";

inline constexpr std::size_t mostBlocks = 2'000;
inline constexpr std::size_t deepestBlock = 64;
inline constexpr std::size_t mostDeclarations = 500;

} // namespace forerun::ma
