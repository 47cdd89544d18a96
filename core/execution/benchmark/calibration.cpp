#include "core/execution/benchmark/calibration.h"

#include "core/base/diagnostic.h"
#include "core/base/rounding.h"
#include "core/base/units.h"
#include "core/execution/clocks.h"
#include "core/execution/profile/loop_cycles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <span>

#include "core/execution/benchmark/ping_pong.h"
#include <sys/mman.h>

namespace forerun {
namespace {

constexpr std::size_t pageBytes = 4096;

/// Hides a value from the compiler, which must then compute it.
template <class Value>
void keep(Value& value) {
    asm volatile("" : "+r"(value));
}

/// CPU seconds, so that other load counts little; the least of some tries.
double leastSecondsOf(const std::function<void()>& work, int tries = 5) {
    double least = INFINITY;
    for (int done = 0; done < tries; ++done) {
        const double before = secondsOn(CLOCK_THREAD_CPUTIME_ID);
        work();
        least = std::min(least, secondsOn(CLOCK_THREAD_CPUTIME_ID) - before);
    }
    return least;
}

double toThreeDigits(double value) {
    return toDigits(value, 3);
}

// A multiplication of integers takes three cycles on the cores of Intel, AMD and Arm alike.
double ownGigahertz() {
    constexpr int steps = 500'000;
    const double seconds = leastSecondsOf([] {
        std::uint64_t product = 3;
        for (int step = 0; step < steps; ++step) {
            product *= product;
            keep(product);
        }
    });
    return toThreeDigits(3 * steps / seconds / 1e9);
}

/// A line of the cache that leads to another.
struct alignas(64) Stone {
    const Stone* next;
};

class Arena {
public:
    /// Huge pages keep the TLB out of a measurement.
    Arena(double bytes, int advice)
        : size_(static_cast<std::size_t>(bytes) / sizeof(Stone)),
          memory_(::mmap(nullptr, size_ * sizeof(Stone), PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
        if (memory_ == MAP_FAILED) {
            throw InputError({}, "calibrating needs " + formatMemory(bytes), "free some memory");
        }
        ::madvise(memory_, size_ * sizeof(Stone), advice);
    }
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena() { ::munmap(memory_, size_ * sizeof(Stone)); }

    std::span<Stone> stones() const { return {static_cast<Stone*>(memory_), size_}; }

    /// One in each `stride`, at random, so that they fall into all sets. They form a ring in an
    /// order that no prefetcher foresees.
    std::vector<Stone*> ring(std::size_t stride = 1) const {
        std::mt19937_64 random;
        std::vector<Stone*> order;
        for (std::size_t at = 0; at + stride <= size_; at += stride) {
            order.push_back(&stones()[at + (random() % stride)]);
        }
        std::ranges::shuffle(order, random);
        for (std::size_t at = 0; at < order.size(); ++at) {
            order[at]->next = order[(at + 1) % order.size()];
        }
        return order;
    }

private:
    std::size_t size_;
    void* memory_;
};

double latencyOf(const std::vector<Stone*>& ring) {
    constexpr int steps = 400'000;
    const Stone* stone = ring.front();
    return leastSecondsOf([&] {
               const Stone* own = stone;
               for (int step = 0; step < steps; ++step) {
                   own = own->next;
               }
               stone = own;
           }) /
           steps;
}

/// For each load, when none depends on another.
double secondsOfScattered(const std::vector<Stone*>& ring) {
    return leastSecondsOf(
               [&] {
                   for (const Stone* stone : ring) {
                       const Stone* next = stone->next;
                       keep(next);
                   }
               },
               2) /
           ring.size();
}

double bandwidthOf(std::span<const Stone> stones) {
    constexpr std::size_t fewestLines = 2'000'000;
    const std::size_t rounds = (fewestLines / stones.size()) + 1;
    return rounds * stones.size_bytes() / leastSecondsOf([&] {
               for (std::size_t round = 0; round < rounds; ++round) {
#pragma GCC unroll 4
                   for (const Stone& stone : stones) {
                       const Stone* next = stone.next;
                       keep(next);
                   }
               }
           });
}

Supply supplyOf(const Arena& arena, const std::vector<Stone*>& ring) {
    return {toThreeDigits(latencyOf(ring)), toThreeDigits(bandwidthOf(arena.stones()))};
}

double freshMemoryRate() {
    constexpr double bytes = 32 << 20;
    return toThreeDigits(bytes / leastSecondsOf(
                                     [] {
                                         const Arena arena(bytes, MADV_NORMAL);
                                         for (std::size_t at = 0; at < arena.stones().size();
                                              at += pageBytes / sizeof(Stone)) {
                                             arena.stones()[at].next = nullptr;
                                         }
                                     },
                                     3));
}

// One line of each page is chased, and as many lines that lie together. The difference is the cost
// of translating, and the TLB ends where that passes half of what it finally is.
void measureTlb(Processor& processor) {
    constexpr std::size_t mostPages = 12288;
    const auto extraAt = [](std::size_t pages) {
        return latencyOf(
                   Arena(pages * pageBytes, MADV_NOHUGEPAGE).ring(pageBytes / sizeof(Stone))) -
               latencyOf(Arena(pages * sizeof(Stone), MADV_NOHUGEPAGE).ring());
    };
    const double latency = extraAt(mostPages);
    std::size_t entries = 256;
    for (const std::size_t pages : {512, 1024, 1536, 2048, 3072, 4096}) {
        if (extraAt(pages) > latency / 2) {
            break;
        }
        entries = pages;
    }
    if (latency > 0) {
        processor.tlb = {static_cast<double>(entries * pageBytes), 0, pageBytes};
        processor.tlbLatency = toThreeDigits(latency);
    }
}

} // namespace

Processor estimatedProcessor() {
    constexpr std::array usualCycles{4.0, 14.0, 50.0};
    constexpr std::array usualBytesOfCycle{64.0, 28.0, 14.0};
    Processor processor{.core = reuse::ownCore(), .gigahertz = ownGigahertz()};
    const double hertz = processor.gigahertz * 1e9;
    const std::vector<Cache> found = ownCaches();
    for (const Cache& cache :
         found.empty() ? std::vector<Cache>{{32 << 10, 8}, {1 << 20, 16}, {32 << 20, 16}} : found) {
        const std::size_t level = std::min(processor.caches.size(), usualCycles.size() - 1);
        processor.caches.push_back({cache,
                                    {toThreeDigits(usualCycles[level] / hertz),
                                     toThreeDigits(usualBytesOfCycle[level] * hertz)}});
    }
    processor.tlb = {2048 * pageBytes, 0, pageBytes};
    return processor;
}

Processor calibratedProcessor(const Progress& progress) {
    Processor processor = estimatedProcessor();
    const std::size_t steps = processor.caches.size() + 2;
    double nearer = 0;
    for (std::size_t level = 0; level < processor.caches.size(); ++level) {
        progress.advance(level, steps);
        // Well beyond the nearer cache, and well within this one, which other cores may share.
        auto& [cache, supply] = processor.caches[level];
        const Arena arena(nearer > 0 ? std::sqrt(nearer * cache.bytes) : cache.bytes / 2,
                          MADV_HUGEPAGE);
        supply = supplyOf(arena, arena.ring());
        nearer = cache.bytes;
    }
    progress.advance(steps - 2, steps);
    {
        constexpr double mostBytes = 1 << 30;
        const Arena arena(std::min(8 * nearer, mostBytes), MADV_HUGEPAGE);
        const std::vector<Stone*> ring = arena.ring();
        processor.memory = supplyOf(arena, ring);
        processor.overlap =
            toThreeDigits(std::max(1.0, processor.memory.latency / secondsOfScattered(ring)));
    }
    progress.advance(steps - 1, steps);
    measureTlb(processor);
    processor.freshMemoryRate = freshMemoryRate();
    processor.messages = measuredMessages(progress.silent());
    return processor;
}

} // namespace forerun
