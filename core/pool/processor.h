// One core and its memory hierarchy, for models that know what a program demands of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace forerun {

/// It evicts the line that was used least recently. A TLB is one whose lines are pages.
struct Cache {
    double bytes = 0;
    int ways = 0; ///< Zero if any line may go anywhere.
    int lineBytes = 64;

    double lines() const { return bytes / lineBytes; }
    bool operator==(const Cache&) const = default;
};

/// How fast one core gets data from a level.
struct Supply {
    double latency = 0;   ///< Of a load that nothing foresees or overlaps.
    double bandwidth = 0; ///< When it reads in order.

    bool operator==(const Supply&) const = default;
};

struct CacheLevel {
    Cache cache;
    Supply supply;

    bool operator==(const CacheLevel&) const = default;
};

struct Processor {
    std::string core; ///< As `llvm-mca -mcpu` names it; empty if it is not known.
    double gigahertz = 3;
    double instructionsOfCycle = 2.5; ///< For code that has not been scheduled for `core`.
    std::vector<CacheLevel> caches;   ///< For data, from the nearest on.
    Supply memory{90e-9, 12e9};
    double overlap = 6; ///< How many scattered misses are under way at once.
    std::optional<Cache> tlb;
    double tlbLatency = 10e-9;      ///< What a miss in it adds.
    double freshMemoryRate = 4e9;   ///< At which the system gives a program new pages.
    std::optional<Supply> messages; ///< Between two ranks of MPI on one node.

    bool operator==(const Processor&) const = default;
};

/// This computer's data caches, as hwloc finds them.
std::vector<Cache> ownCaches();

} // namespace forerun
