#include "core/prediction/cost_table.h"

#include "core/base/text.h"
#include "core/prediction/hazard.h"
#include "core/prediction/shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

// A record says what a task used, not what it needs. So where no node has that many cores, the
// task takes a whole node instead of being refused.
bool takesWholeNode(const Workload& workload, const Demand& demand, const Pool& pool) {
    return workload.graph->workflow->recorded &&
           std::ranges::none_of(pool.clusters, [&](const Cluster& cluster) {
               return demand.cores <= cluster.cores && hasRoomBesidesCores(cluster, demand);
           });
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

using Choices = IdVector<ClusterId, std::vector<Cost>>;

bool hasAny(const Choices& choices) {
    return std::ranges::any_of(choices, [](const auto& costs) { return !costs.empty(); });
}

// Slurm would kill the task there. Where that holds everywhere, the plan warns instead.
void avoidTimeLimits(Choices& choices, const Pool& pool) {
    if (pool.partitions.empty()) {
        return;
    }
    Choices within = choices;
    for (const ClusterId id : pool.clusters.ids()) {
        if (const auto limit = pool.timeLimit(id)) {
            std::erase_if(within[id], [&](const Cost& cost) { return cost.time.mean() > *limit; });
        }
    }
    if (hasAny(within)) {
        choices = std::move(within);
    }
}

/// Asks the models for one row after another.
class Appraiser {
public:
    Appraiser(const Workload& workload, const Pool& pool, Aim aim)
        : workload_(workload), pool_(pool), aim_(aim), choices_(pool.clusters.size()),
          machines_(pool.clusters.size()) {
        if (!aim_.percentile) {
            aim_.percentile = workload.graph->workflow->planning.percentile;
        }
    }

    void appraise(const Demand& demand) {
        const bool wholeNode = takesWholeNode(workload_, demand, pool_);
        bool fits = false;
        for (const ClusterId id : pool_.clusters.ids()) {
            const Cluster& cluster = pool_.clusters[id];
            choices_[id].clear();
            if (demand.cores > cluster.cores && !wholeNode) {
                continue;
            }
            fits = offer(demand, id) || fits;
            for (const Shape shape : widerShapes(demand, cluster)) {
                fits = offer(workload_.reshaped(demand, shape), id) || fits;
            }
        }
        if (!fits) {
            refuseUnfit(workload_, demand, pool_);
        }
        if (hasAny(choices_)) {
            whyUnknown_.clear();
        }
        avoidTimeLimits(choices_, pool_);
    }

    const Choices& choices() const { return choices_; }
    const std::string& whyUnknown() const { return whyUnknown_; }

private:
    const Machine& machineOf(ClusterId id) {
        return machines_[id] ? *machines_[id] : machines_[id].emplace(pool_.machineOf(id));
    }

    // Adds the demand's cost if it is worth having, and says whether it fits the cluster.
    bool offer(const Demand& demand, ClusterId id) {
        constexpr double leastGain = 0.005;
        const Cluster& cluster = pool_.clusters[id];
        if (!hasRoomBesidesCores(cluster, demand)) {
            return false;
        }
        const Prediction prediction =
            workload_.predict(demand, {machineOf(id), demand.nodes, demand.cores, cluster.load});
        if (!prediction.time) {
            whyUnknown_ = prediction.source;
            return true;
        }
        const Distribution& time = *prediction.time;
        const Hazard hazard = hazardOf(
            cluster, demand.nodes, workload_.graph->workflow->planning.recovery, demand.earlier);
        const double lost = hazard.meanSeconds(time, aim_.assumedSpread) - time.mean();
        if (lost > hopelessStretch * (time.mean() + hazard.earlier + hazard.repair)) {
            whyUnknown_ = fmt::format("without checkpoints it would hardly ever outlast the "
                                      "failures of {}",
                                      inQuotes(cluster.name));
            return true;
        }
        const double seconds =
            lost + (aim_.percentile ? time.quantile(*aim_.percentile / 100, aim_.assumedSpread)
                                    : time.mean());
        std::vector<Cost>& costs = choices_[id];
        if (costs.empty() || seconds < costs.back().seconds * (1 - leastGain)) {
            costs.push_back({time, seconds, std::ceil(demand.memory.value_or(0)),
                             std::min(demand.cores, cluster.cores), demand.nodes, demand.gpus});
            costs.back().wait = cluster.hasWaits() ? waitOf(costs.back(), cluster.queue) : 0;
        }
        return true;
    }

    double waitOf(const Cost& cost, const Queue& queue) const {
        const WaitLaw& law =
            queue.waitOf(cost.width(), timeToAskFor(cost.time, aim_.assumedSpread));
        return aim_.percentile ? law.quantile(*aim_.percentile / 100, aim_.assumedSpread)
                               : law.mean();
    }

    const Workload& workload_;
    const Pool& pool_;
    Aim aim_;
    Choices choices_;
    IdVector<ClusterId, std::optional<Machine>> machines_;
    std::string whyUnknown_;
};

} // namespace

CostTable::CostTable(const Workload& workload, const Pool& pool, Warnings& warnings,
                     const Progress& progress, Aim aim)
    : demandIds_(workload.demandIds), clusterCount_(pool.clusters.size()) {
    Appraiser appraiser(workload, pool, aim);
    firstOfCell_.reserve((workload.demands.size() * clusterCount_) + 1);
    whyUnknown_.reserve(workload.demands.size());
    for (const Demand& demand : workload.demands) {
        progress.advance(rowCount(), workload.demands.size());
        appraiser.appraise(demand);
        for (const std::vector<Cost>& costs : appraiser.choices()) {
            costs_.insert(costs_.end(), costs.begin(), costs.end());
            firstOfCell_.push_back(costs_.size());
        }
        whyUnknown_.add(appraiser.whyUnknown());
        earlier_.add(demand.earlier);
    }
    warnOfWholeNodes(workload, pool, warnings);
}

void CostTable::scale(const std::vector<TaskId>& tasks, double factor) {
    std::map<DemandId, DemandId> copies;
    for (const TaskId task : tasks) {
        const auto [copy, isNew] = copies.try_emplace(rowOf(task), rowCount());
        for (std::size_t cluster = 0; isNew && cluster < clusterCount_; ++cluster) {
            const std::span<const Cost> old = choices(task, ClusterId(cluster));
            for (Cost cost : std::vector(old.begin(), old.end())) {
                cost.time = cost.time.scaled(factor);
                cost.seconds *= factor;
                costs_.push_back(cost);
            }
            firstOfCell_.push_back(costs_.size());
        }
        if (isNew) {
            whyUnknown_.add(whyUnknown(task));
            earlier_.add(earlierOf(task));
        }
        demandIds_[task] = copy->second;
    }
}

const Cost* CostTable::of(TaskId task, const Place& place) const {
    for (const Cost& cost : choices(task, place.cluster)) {
        if (cost.cores == place.cores && std::cmp_equal(cost.nodes, place.nodes.size())) {
            return &cost;
        }
    }
    return nullptr;
}

} // namespace forerun
