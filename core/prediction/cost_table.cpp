#include "core/prediction/cost_table.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

bool hasRoomBesidesCores(const Cluster& cluster, const Demand& demand) {
    return cluster.available && demand.nodes <= cluster.nodes &&
           (!cluster.memory || std::ceil(demand.memory.value_or(0)) <= *cluster.memory);
}

// A record says what a task used, not what it needs. So where no node has that many cores, the
// task takes a whole node instead of being refused.
bool takesWholeNode(const Workload& workload, const Demand& demand, const Pool& pool) {
    return workload.graph->workflow->recorded &&
           std::ranges::none_of(pool.clusters, [&](const Cluster& cluster) {
               return demand.cores <= cluster.cores && hasRoomBesidesCores(cluster, demand);
           });
}

[[noreturn]] void refuseUnfit(const Workload& workload, const Demand& demand, const Pool& pool) {
    std::string need = counted(demand.cores, "core");
    if (demand.memory) {
        need += " and " + formatMemory(*demand.memory);
    }
    if (demand.nodes > 1) {
        need += fmt::format(" on each of {} nodes", demand.nodes);
    }
    constexpr std::size_t mostNamed = 4;
    std::vector<std::string> offers;
    for (const Cluster& cluster : pool.clusters) {
        if (!cluster.available) {
            offers.push_back(fmt::format("{} is unavailable", inQuotes(cluster.name)));
            continue;
        }
        offers.push_back(
            fmt::format("{} has {} of {}{}", inQuotes(cluster.name), counted(cluster.nodes, "node"),
                        cluster.coreCount == CoreCount::Unknown ? "an assumed 1 core"
                                                                : counted(cluster.cores, "core"),
                        cluster.memory ? " and " + formatMemory(*cluster.memory) : ""));
    }
    if (offers.size() > mostNamed) {
        offers.resize(mostNamed);
        offers.emplace_back("…");
    }
    const std::string& name = workload.graph->tasks[demand.example].name;
    throw InputError(workload.graph->locationOf(demand.example),
                     fmt::format("task {} needs {} and fits no node of pool {} ({})",
                                 inQuotes(name), need, inQuotes(pool.name), join(offers, ", ")),
                     "ask for less, or use a pool with larger nodes", name);
}

void warnOfWholeNodes(const Workload& workload, const Pool& pool, Warnings& warnings) {
    std::vector<TaskId> tasks;
    for (const TaskId task : workload.demandIds.ids()) {
        if (takesWholeNode(workload, workload.demandOf(task), pool)) {
            tasks.push_back(task);
        }
    }
    if (tasks.empty()) {
        return;
    }
    const std::vector<std::string> names = workload.graph->namesOf(tasks);
    warnings.push_back(warning(workload.graph->locationOf(tasks.front()),
                               fmt::format("{} used more cores than any node of the pool has, and "
                                           "will take a whole node for the recorded time: {}",
                                           counted(tasks.size(), "task"), listOf(names)),
                               "the real time may be longer, so use a pool with more cores a node",
                               names.front()));
}

// Slurm would kill the task there. Where that holds everywhere, the plan warns instead.
void avoidTimeLimits(IdVector<ClusterId, std::optional<Cost>>& costs, const Pool& pool) {
    if (pool.partitions.empty()) {
        return;
    }
    auto within = costs;
    for (const ClusterId id : pool.clusters.ids()) {
        const auto limit = pool.timeLimit(id);
        if (limit && within[id] && within[id]->seconds() > *limit) {
            within[id].reset();
        }
    }
    if (std::ranges::any_of(within, [](const auto& cost) { return cost.has_value(); })) {
        costs = std::move(within);
    }
}

} // namespace

CostTable::Row CostTable::rowOf(const Workload& workload, const Demand& demand, const Pool& pool) {
    const bool wholeNode = takesWholeNode(workload, demand, pool);
    Row row{IdVector<ClusterId, std::optional<Cost>>(pool.clusters.size())};
    bool fits = false;
    bool known = false;
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        if (!hasRoomBesidesCores(cluster, demand) || (demand.cores > cluster.cores && !wholeNode)) {
            continue;
        }
        fits = true;
        const Prediction prediction =
            workload.predict(demand, {cluster.machine(), demand.nodes, demand.cores, cluster.load});
        if (prediction.time) {
            known = true;
            row.costs[id] = Cost{*prediction.time, std::min(demand.cores, cluster.cores),
                                 demand.nodes, std::ceil(demand.memory.value_or(0))};
        } else {
            row.whyUnknown = prediction.source;
        }
    }
    if (!fits) {
        refuseUnfit(workload, demand, pool);
    }
    if (known) {
        row.whyUnknown.clear();
    }
    avoidTimeLimits(row.costs, pool);
    return row;
}

CostTable::CostTable(const Workload& workload, const Pool& pool, Warnings& warnings,
                     const Progress& progress)
    : demandIds_(workload.demandIds) {
    rows_.reserve(workload.demands.size());
    for (const Demand& demand : workload.demands) {
        progress.advance(rows_.size(), workload.demands.size());
        rows_.add(rowOf(workload, demand, pool));
    }
    warnOfWholeNodes(workload, pool, warnings);
}

} // namespace forerun
