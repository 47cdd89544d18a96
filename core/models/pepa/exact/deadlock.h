// The states in which nothing can happen, and whether the model meant them.
#pragma once

#include "core/models/pepa/exact/state_space.h"

namespace forerun::pepa {

struct DeadEnd {
    struct Leg {
        std::string action;
        std::string state; ///< That it leads to.
    };

    std::size_t count = 0; ///< Of such states. The rest is about the nearest.
    std::string state;
    std::vector<std::string> waiting; ///< "Worker1 for get_chisel"
    std::vector<Leg> trace;           ///< A shortest one.
};

/// An end is intended if all have stopped but those that go round in a cycle, and these wait for
/// ones that have stopped, or for others that do. Any other is a deadlock.
struct DeadEnds {
    std::optional<DeadEnd> deadlock;
    std::optional<DeadEnd> intended;
};

DeadEnds deadEndsOf(const System& system, const StateSpace& space, const Progress& progress = {});

} // namespace forerun::pepa
