#include "core/prediction/shapes.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace forerun {
namespace {

bool isAllowed(const Cluster& cluster, const Demand& demand) {
    return demand.clusters.empty() || std::ranges::count(demand.clusters, cluster.name) > 0;
}

// Every count up to 8, then four to each doubling, and the last. Also the squares up to 256, which
// some programs need for their grid of processes.
int nextCount(int count, int last) {
    const int stride = std::max(1, static_cast<int>(std::bit_floor(unsigned(count)) / 4));
    const int side = static_cast<int>(std::sqrt(count)) + 1;
    return std::min({last, ((count / stride) + 1) * stride, side <= 16 ? side * side : last});
}

std::string needText(const Demand& demand) {
    std::string need = counted(demand.cores, "core");
    if (demand.gpus > 0) {
        need += (demand.memory ? ", " : " and ") + counted(demand.gpus, "GPU");
    }
    if (demand.memory) {
        need += " and " + formatMemory(*demand.memory);
    }
    return demand.nodes > 1 ? fmt::format("{} on each of {} nodes", need, demand.nodes) : need;
}

std::string offerText(const Cluster& cluster, const Demand& demand) {
    if (!cluster.available) {
        return fmt::format("{} is unavailable", inQuotes(cluster.name));
    }
    std::string offer = cluster.coreCount == CoreCount::Unknown ? "an assumed 1 core"
                                                                : counted(cluster.cores, "core");
    if (demand.gpus > 0) {
        offer += (cluster.memory ? ", " : " and ") + counted(cluster.gpus, "GPU");
    }
    return fmt::format("{} has {} of {}{}", inQuotes(cluster.name), counted(cluster.nodes, "node"),
                       offer, cluster.memory ? " and " + formatMemory(*cluster.memory) : "");
}

} // namespace

bool hasRoomBesidesCores(const Cluster& cluster, const Demand& demand) {
    return cluster.available && isAllowed(cluster, demand) && demand.nodes <= cluster.nodes &&
           demand.gpus <= cluster.gpus &&
           (!cluster.memory || std::ceil(demand.memory.value_or(0)) <= *cluster.memory);
}

std::vector<Shape> widerShapes(const Demand& demand, const Cluster& cluster) {
    std::vector<Shape> shapes;
    if (!demand.widest) {
        return shapes;
    }
    const Shape last{std::min(demand.widest->cores, cluster.cores),
                     std::min(demand.widest->nodes, cluster.nodes)};
    Shape shape{demand.cores, demand.nodes};
    while (shape.cores < last.cores) {
        shape.cores = nextCount(shape.cores, last.cores);
        shapes.push_back(shape);
    }
    while (shape.nodes < last.nodes) {
        shape.nodes = nextCount(shape.nodes, last.nodes);
        shapes.push_back(shape);
    }
    return shapes;
}

void refuseUnfit(const Workload& workload, const Demand& demand, const Pool& pool) {
    constexpr std::size_t mostNamed = 4;
    const std::string& name = workload.graph->tasks[demand.example].name;
    const Location location = workload.graph->locationOf(demand.example);
    std::vector<std::string> offers;
    for (const Cluster& cluster : pool.clusters) {
        if (isAllowed(cluster, demand)) {
            offers.push_back(offerText(cluster, demand));
        }
    }
    if (offers.empty() && !demand.clusters.empty()) {
        throw InputError(location,
                         fmt::format("task {} may run only on {}, which pool {} lacks",
                                     inQuotes(name), listOf(demand.clusters), inQuotes(pool.name)),
                         suggestion(demand.clusters.front(), pool.clusterNames()), name);
    }
    if (offers.size() > mostNamed) {
        offers.resize(mostNamed);
        offers.emplace_back("…");
    }
    throw InputError(location,
                     fmt::format("task {} needs {} and fits no node of pool {}{} ({})",
                                 inQuotes(name), needText(demand), inQuotes(pool.name),
                                 demand.clusters.empty() ? "" : " that it may use",
                                 join(offers, ", ")),
                     "ask for less, or use a pool with larger nodes", name);
}

} // namespace forerun
