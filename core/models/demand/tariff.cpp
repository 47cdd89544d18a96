#include "core/models/demand/tariff.h"

#include "core/workflow/workflow.h"
#include <cmath>

namespace forerun::demand {
namespace {

Dual orZero(Dual amount) {
    return std::isnan(amount.value) ? Dual() : amount;
}

} // namespace

const Processor& usualProcessor() {
    static const Processor usual{.caches = {{{32 * 0x1p10}, {1.3e-9, 150e9}},
                                            {{0x1p20}, {4.5e-9, 80e9}},
                                            {{16 * 0x1p20}, {15e-9, 40e9}}}};
    return usual;
}

// Counts know nothing of dependences and of the order of accesses, hence the wide spread.
Prices::Prices(const Machine& machine) : spread(machine.processor ? 0.5 : 0.7) {
    constexpr double instructionsOfOperation = 1.3; // With those that count and jump.
    constexpr double freshBytesOfAccess = 4;        // Of eight; the rest were touched a moment ago.
    constexpr Supply sharedMemory{0.5e-6, 6e9};
    const Processor& processor = machine.processor ? *machine.processor : usualProcessor();
    const double speed = machine.processor ? 1 : machine.speed;
    ofFlop = instructionsOfOperation /
             (processor.instructionsOfCycle * processor.gigahertz * 1e9 * speed);
    levels.reserve(processor.caches.size() + 1);
    for (const CacheLevel& level : processor.caches) {
        levels.push_back({level.cache.bytes, &level == &processor.caches.back(),
                          ofFlop + (freshBytesOfAccess / (level.supply.bandwidth * speed))});
    }
    levels.push_back(
        {INFINITY, false, ofFlop + (freshBytesOfAccess / (processor.memory.bandwidth * speed))});
    local = processor.messages.value_or(sharedMemory);
    remote = {std::max(local.latency, machine.network.latency.value_or(0)),
              std::min(local.bandwidth, machine.network.bandwidth.value_or(INFINITY))};
}

double Prices::ofAccess(double memory, double ranksOfNode) const {
    return std::find_if(levels.begin(), levels.end() - 1,
                        [&](const Level& level) {
                            return memory * (level.isShared ? ranksOfNode : 1) <= level.bytes;
                        })
        ->ofAccess;
}

Tariff::Tariff(const Allocation& allocation, Dual ranks, double memory, std::string_view along) {
    const Prices prices(allocation.machine);
    const Dual cores = Dual{1.0 * allocation.cores, along == builtin::cores ? 1.0 : 0} *
                       Dual{1.0 * allocation.nodes, along == builtin::nodes ? 1.0 : 0};
    const Dual crowding =
        (ranks.value > cores.value ? ranks / cores : Dual{1}) / Dual{1 - allocation.load};
    const Supply& network = allocation.nodes > 1 && ranks.value > 1 ? prices.remote : prices.local;
    ofFlop_ = crowding * Dual{prices.ofFlop};
    ofAccess_ = crowding * Dual{prices.ofAccess(memory, std::ceil(ranks.value / allocation.nodes))};
    ofMessage_ = crowding * Dual{network.latency};
    ofByte_ = crowding / Dual{network.bandwidth};
    spread_ = prices.spread;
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
