#include "core/models/layered/steering.h"

#include "core/models/allocation_scope.h"

#include <bit>
#include <cmath>

namespace forerun::layered {

int Target::mostRanks() const {
    return static_cast<int>(
        std::min<double>(1.0 * nodes * machine.cores.value_or(1), mostPlayedRanks));
}

Allocation Target::allocationOf(int ranks) const {
    return allocationForRanks(machine, ranks);
}

std::vector<int> Target::rankCounts(int most) const {
    constexpr int mostInTurn = 16;
    constexpr int largestSquare = 256;
    const int cores = machine.cores.value_or(1);
    most = std::min(most, mostRanks());
    const auto isWorthTrying = [](int count, int last) {
        const int side = static_cast<int>(std::sqrt(count));
        return count <= mostInTurn || count == last ||
               std::has_single_bit(static_cast<unsigned>(count)) ||
               (count <= largestSquare && side * side == count);
    };
    std::vector<int> counts;
    for (int ranks = 1; ranks <= most; ++ranks) {
        if (ranks <= cores ? isWorthTrying(ranks, std::min(cores, most))
                           : ranks % cores == 0 && isWorthTrying(ranks / cores, most / cores)) {
            counts.push_back(ranks);
        }
    }
    return counts;
}

std::vector<Target> targetsOf(const Objects& objects) {
    std::vector<Target> targets;
    for (const auto& [name, hardware] : objects.hardware.entries) {
        targets.push_back({hardware.machine, hardware.nodes});
    }
    return targets.empty() ? std::vector<Target>(1) : targets;
}

std::vector<Target> targetsOf(const Pool& pool) {
    std::vector<Target> targets;
    for (const ClusterId id : pool.clusters.ids()) {
        if (pool.clusters[id].available) {
            targets.push_back({pool.machineOf(id), pool.clusters[id].nodes});
        }
    }
    return targets;
}

std::vector<Scenario> steer(const Objects& objects, const Scope& arguments,
                            const std::vector<Target>& targets, int mostRanks,
                            const Progress& progress) {
    std::vector<Scenario> scenarios;
    for (std::size_t target = 0; target < targets.size(); ++target) {
        for (const int ranks : targets[target].rankCounts(mostRanks)) {
            const Setting setting = settingFor(objects, targets[target].allocationOf(ranks));
            for (std::size_t at = 0;
                 const auto& [name, application] : objects.applications.entries) {
                if (const Outcome outcome =
                        evaluate(objects, application, arguments, setting, 0, progress);
                    outcome.whyNot.empty()) {
                    scenarios.push_back({at, target, ranks, outcome.seconds});
                }
                ++at;
            }
        }
    }
    std::ranges::stable_sort(scenarios, {},
                             [](const Scenario& one) { return std::pair(one.seconds, one.ranks); });
    return scenarios;
}

} // namespace forerun::layered
