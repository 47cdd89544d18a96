#include "core/models/demand/tariff.h"

#include "core/workflow/workflow.h"
#include <cmath>

namespace forerun::demand {
namespace {

/// Between two ranks of one node, and the best that any network is taken to do.
constexpr Supply sharedMemory{0.5e-6, 6e9};

const Processor& usualProcessor() {
    static const Processor usual{.caches = {{{32 * 0x1p10}, {1.3e-9, 150e9}},
                                            {{0x1p20}, {4.5e-9, 80e9}},
                                            {{16 * 0x1p20}, {15e-9, 40e9}}}};
    return usual;
}

// The ranks of a node share its last cache.
double bandwidthFor(const Processor& processor, double bytes, double ranksOfNode) {
    for (const CacheLevel& level : processor.caches) {
        if (bytes * (&level == &processor.caches.back() ? ranksOfNode : 1) <= level.cache.bytes) {
            return level.supply.bandwidth;
        }
    }
    return processor.memory.bandwidth;
}

Dual orZero(Dual amount) {
    return std::isnan(amount.value) ? Dual() : amount;
}

} // namespace

Tariff::Tariff(const Allocation& allocation, Dual ranks, double memory, std::string_view along) {
    constexpr double instructionsOfOperation = 1.3; // With those that count and jump.
    constexpr double freshBytesOfAccess = 4;        // Of eight; the rest were touched a moment ago.
    const Machine& machine = allocation.machine;
    const Processor& processor = machine.processor ? *machine.processor : usualProcessor();
    const Dual cores = Dual{1.0 * allocation.cores, along == builtin::cores ? 1.0 : 0} *
                       Dual{1.0 * allocation.nodes, along == builtin::nodes ? 1.0 : 0};
    const Dual crowding =
        (ranks.value > cores.value ? ranks / cores : Dual{1}) / Dual{1 - allocation.load};
    const Dual slowness = crowding / Dual{machine.processor ? 1 : machine.speed};
    const double ofOperation =
        instructionsOfOperation / (processor.instructionsOfCycle * processor.gigahertz * 1e9);
    const double bandwidth = bandwidthFor(processor, std::isnan(memory) ? INFINITY : memory,
                                          std::ceil(ranks.value / allocation.nodes));
    ofFlop_ = slowness * Dual{ofOperation};
    ofAccess_ = slowness * Dual{ofOperation + (freshBytesOfAccess / bandwidth)};

    const Channel network = allocation.nodes > 1 && ranks.value > 1 ? machine.network : Channel();
    ofMessage_ = crowding * Dual{std::max(sharedMemory.latency, network.latency.value_or(0))};
    ofByte_ =
        crowding / Dual{std::min(sharedMemory.bandwidth, network.bandwidth.value_or(INFINITY))};
}

Dual Tariff::computing(const Work& work) const {
    const Dual flops = orZero(work[Amount::Flops]);
    const Dual accesses = std::isnan(work[Amount::Loads].value)
                              ? flops
                              : work[Amount::Loads] + orZero(work[Amount::Stores]);
    return ofFlop_ * flops + ofAccess_ * accesses;
}

Dual Tariff::communicating(const Work& work) const {
    return ofMessage_ * orZero(work[Amount::Messages]) +
           ofByte_ * orZero(work[Amount::MessageBytes]);
}

} // namespace forerun::demand
