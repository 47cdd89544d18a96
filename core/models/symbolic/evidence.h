// Merges the traces of all ranks and runs into one outline, with what was measured in each block.
#pragma once

#include "core/models/symbolic/trace.h"

namespace forerun::symbolic {

struct RankEvidence {
    struct Block {
        Measured measured;
        double marks = 0; ///< The starts of annotations in it, its own among them.
    };

    int rank = 0;
    Scope derived; ///< As the program has computed them.
    std::vector<Block>
        blocks; ///< For each of the outline's. One that it never came to has no calls.
};

struct RunEvidence {
    Scope inputs;
    std::vector<RankEvidence> ranks;
};

struct Evidence {
    demand::Outline outline;
    std::vector<RunEvidence> runs; ///< By the count of ranks, and then by the inputs.
    std::string counters;

    /// How often the blocks inside could have been called: its iterations, or else its calls.
    static double passesOf(const RankEvidence::Block& block);
};

/// There must be a trace. Throws `InputError` for a fault that one reports, for a rank that is
/// missing, and for traces that do not belong together.
Evidence evidenceOf(const std::vector<RankTrace>& traces, Warnings& warnings);

} // namespace forerun::symbolic
