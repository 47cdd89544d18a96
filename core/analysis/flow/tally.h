// What a walk through a function finds: its blocks with their counts, and what it cannot know.
#pragma once

#include "core/analysis/counting/integer.h"
#include "core/analysis/source/syntax.h"
#include "core/models/demand/outline.h"

namespace forerun::analysis {

/// A name that stands for something that the source does not tell.
struct Unknown {
    enum class Kind : std::uint8_t {
        Trips,  ///< The mean iterations of a loop.
        Share,  ///< How often a branch is taken, from 0 to 1.
        Amount, ///< Anything else.
        Rank,
    };

    std::string name;
    Kind kind = Kind::Amount;
    Location place;
    std::string meaning;
    std::optional<Expression> value;
    std::string filledBy; ///< "user", "gcov" or, for the rank alone, "default".
};

/// All counts are for one run of the function.
struct Tally {
    demand::Block block; ///< Without claims.
    /// The work is that of its own statements, without the blocks inside.
    demand::ByAmount<Region> counts;
};

struct Findings {
    std::vector<std::string> arguments;
    std::string ranks; ///< Empty if the program asks for neither its rank nor their number.
    std::string rank;
    std::vector<Tally> tallies; ///< In the order of an outline.
    std::vector<Unknown> unknowns;
    std::map<std::string, const Node*> nodeOfUnknown;
    /// Where the inputs meet these, a loop does not end.
    std::vector<std::pair<Guards, Location>> endless;
    Assumed assumed;
    Warnings warnings;
};

} // namespace forerun::analysis
