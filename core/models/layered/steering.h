// Chooses the implementation, the machine and the count of ranks that take least time.
#pragma once

#include "core/models/layered/evaluation.h"

namespace forerun::layered {

/// A machine that may be chosen.
struct Target {
    Machine machine;
    int nodes = 1;

    int mostRanks() const;
    /// Whole nodes are filled in turn.
    Allocation allocationOf(int ranks) const;
    /// From one rank on: each count up to 16, and then powers of two, squares and the last. Beyond
    /// one node, only whole nodes.
    std::vector<int> rankCounts(int most = mostPlayedRanks) const;
};

/// The model's hardware objects, or without any one core of the reference machine.
std::vector<Target> targetsOf(const Objects& objects);
std::vector<Target> targetsOf(const Pool& pool);

struct Scenario {
    std::size_t application = 0;
    std::size_t target = 0;
    int ranks = 1;
    double seconds = 0;
};

/// All that can run, the quickest first. A tie goes to fewer ranks. Throws `InputError` and
/// `Cancelled`.
std::vector<Scenario> steer(const Objects& objects, const Scope& arguments,
                            const std::vector<Target>& targets, int mostRanks = mostPlayedRanks,
                            const Progress& progress = {});

} // namespace forerun::layered
