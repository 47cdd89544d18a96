// All states that a system can reach, numbered breadth first. An array counts its members, and does
// not tell them apart.
#pragma once

#include "core/models/pepa/exact/chain.h"
#include "core/models/pepa/exact/packing.h"
#include "core/models/pepa/goal.h"

namespace forerun::pepa {

inline constexpr std::size_t usualStateLimit = 20'000'000;
inline constexpr std::size_t largestStateLimit = 2'000'000'000;

/// Packed states, one after another, and the chance of each.
struct Beginnings {
    std::vector<Word> keys;
    std::vector<double> chances;
};

struct Exploration {
    /// It also limits the memory, to 200 bytes for each.
    std::size_t mostStates = usualStateLimit;
    std::optional<Goal> goal; ///< Nothing happens once it is reached.
    Beginnings beginnings;    ///< Without any, the system equation.
};

struct StateSpace {
    Packing packing;
    std::vector<Word> keys;
    Chain chain;
    std::vector<double> start;   ///< The chances of the first states.
    std::vector<Index> deadEnds; ///< In which no action can happen.
    std::vector<Index> goals;
    Warnings warnings;

    const Word* keyOf(std::size_t state) const { return &keys[state * packing.words()]; }
};

/// Throws `TooLarge`, and `InputError` for a passive action without a partner.
StateSpace derive(const System& system, const Exploration& exploration = {},
                  const Progress& progress = {});

} // namespace forerun::pepa
