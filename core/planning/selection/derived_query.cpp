#include "core/planning/selection/derived_query.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/scheduling/problem.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace forerun {
namespace {

/// What some tasks need of a node, and of how many.
struct NodeNeed {
    int cores = 1;
    double memory = 0;
    int gpus = 0;
    int nodes = 1;

    static NodeNeed of(const Demand& demand) {
        return {demand.cores, std::ceil(demand.memory.value_or(0)), demand.gpus, demand.nodes};
    }

    bool fits(const Cluster& cluster) const {
        return cluster.available && cores <= cluster.cores &&
               memory <= cluster.memory.value_or(memory) && gpus <= cluster.gpus &&
               nodes <= cluster.nodes;
    }

    NodeNeed operator|(const NodeNeed& other) const {
        return {std::max(cores, other.cores), std::max(memory, other.memory),
                std::max(gpus, other.gpus), std::max(nodes, other.nodes)};
    }

    std::string condition() const {
        std::string text = fmt::format("Cores >= {}", cores);
        text += memory > 0 ? " && Memory >= " + exactQuantity(memory, dimension::size) : "";
        text += gpus > 0 ? fmt::format(" && GPUs >= {}", gpus) : "";
        return text + (nodes > 1 ? fmt::format(" && Nodes >= {}", nodes) : "");
    }
};

/// The tasks whose best cluster is the same.
struct NeedGroup {
    NodeNeed need;
    std::vector<std::pair<double, double>> changes; ///< In the cores that they use, by time.

    double peakCores() {
        std::ranges::sort(changes);
        double peak = 1;
        for (double cores = 0; const auto& [time, change] : changes) {
            peak = std::max(peak, cores += change);
        }
        return peak;
    }
};

// With all the cores that they want, and a second for a time that is unknown.
IdVector<TaskId, Interval> timesWithoutLimits(const Workload& workload) {
    const Dag& dag = workload.graph->dag;
    IdVector<TaskId, Interval> times(dag.taskCount());
    for (const TaskId task : dag.order()) {
        for (const EdgeId edge : dag.incoming(task)) {
            times[task].start = std::max(times[task].start, times[dag.arcs()[edge].from].end);
        }
        times[task].end = times[task].start + workload.referenceSeconds(task).value_or(1);
    }
    return times;
}

class Deriver {
public:
    Deriver(const Workload& workload, const Pool& pool)
        : hasWaits_(std::ranges::any_of(pool.clusters, &Cluster::hasWaits)) {
        const IdVector<TaskId, Interval> times = timesWithoutLimits(workload);
        for (const Interval time : times) {
            chain_ = std::max(chain_, std::ceil(time.end));
        }
        std::ranges::transform(pool.clusters, std::back_inserter(ranked_),
                               [](const Cluster& cluster) { return &cluster; });
        std::ranges::stable_sort(ranked_, {}, std::bind_front(&Deriver::finishOn, this));
        IdVector<DemandId, std::size_t> firsts;
        for (const Demand& demand : workload.demands) {
            const NodeNeed need = needs_[needs_.add(needOf(demand))];
            firsts.add(std::ranges::find_if(
                           ranked_, [&](const Cluster* cluster) { return need.fits(*cluster); }) -
                       ranked_.begin());
        }
        for (const TaskId task : times.ids()) {
            const DemandId id = workload.demandIds[task];
            add(workload.demands[id], needs_[id], times[task], firsts[id]);
        }
    }

    // The loose form is sized to be met. The others settle for less, since few sites are as large.
    std::string queryOf(std::string_view kind) {
        const std::string rank =
            hasWaits_ ? fmt::format("-(Wait + {} / (Speed * (1 - Load)))", exactNumber(chain_))
                      : "Speed * (1 - Load)";
        std::vector<std::string> parts;
        for (auto& [first, group] : groups_) {
            const auto [nodes, largest] = nodesFor(group);
            const bool isLoose = kind == "LooseBagOf";
            const double least =
                isLoose ? nodes : std::max<double>(group.need.nodes, std::min(nodes, largest));
            parts.push_back(fmt::format(
                "{}(n)[{}:{}][rank = {}] {{ n = [{}] }}", parts.empty() ? kind : "LooseBagOf",
                exactNumber(groups_.size() > 1 ? std::min(least, std::ceil(nodes / 2)) : least),
                exactNumber(nodes), rank, group.need.condition()));
        }
        return join(parts, " and ");
    }

private:
    double finishOn(const Cluster* cluster) const {
        constexpr double hour = 3600;
        return (cluster->hasWaits() ? cluster->queue.waitOf(cluster->cores, hour).mean() : 0) +
               (std::max(1.0, chain_) / (cluster->speed * (1 - cluster->load)));
    }

    // A task that can widen gains more from the cores of a node than from a little more speed.
    NodeNeed needOf(const Demand& demand) const {
        const NodeNeed least = NodeNeed::of(demand);
        NodeNeed need = least;
        double bestPace = 0;
        for (const Cluster* cluster :
             std::span(ranked_).first(demand.widest ? ranked_.size() : 0)) {
            const int cores = std::min(cluster->cores, demand.widest->cores);
            if (const double pace = cores / finishOn(cluster);
                least.fits(*cluster) && pace > bestPace) {
                bestPace = pace;
                need.cores = cores;
            }
        }
        return need;
    }

    // A task that needs much memory keeps more cores from others than it uses.
    void add(const Demand& demand, NodeNeed need, Interval time, std::size_t first) {
        constexpr std::size_t mostGroups = 6;
        first = first == ranked_.size() ? 0 : first;
        NeedGroup& group = groups_.size() < mostGroups || groups_.contains(first)
                               ? groups_[first]
                               : groups_.rbegin()->second;
        const Cluster& best = *ranked_[first];
        need = need.fits(best) ? need : NodeNeed();
        group.need = group.need | need;
        const Shape shape = demand.widest.value_or(Shape{need.cores, need.nodes});
        const int abreast = abreastOn(best, {.time = Distribution(0),
                                             .memory = need.memory,
                                             .cores = std::min(shape.cores, best.cores),
                                             .gpus = need.gpus});
        // The parts of one task cannot share a node.
        const double cores = 1.0 * shape.nodes * best.cores / (shape.nodes > 1 ? 1 : abreast);
        group.changes.emplace_back(time.start, cores);
        group.changes.emplace_back(time.end, -cores);
    }

    /// How many of the best nodes have the group's cores, and the most that one cluster has.
    std::pair<double, double> nodesFor(NeedGroup& group) const {
        double lacking = group.peakCores();
        double nodes = 0;
        double largest = 0;
        for (const Cluster* cluster : ranked_) {
            if (group.need.fits(*cluster)) {
                const double taken = std::clamp<double>(
                    std::ceil((lacking / cluster->cores) - 1e-6), 0, cluster->nodes);
                nodes += taken;
                lacking -= taken * cluster->cores;
                largest = std::max<double>(largest, cluster->nodes);
            }
        }
        return {std::max(1.0, nodes), largest};
    }

    bool hasWaits_;
    double chain_ = 0;
    std::vector<const Cluster*> ranked_;
    IdVector<DemandId, NodeNeed> needs_;
    std::map<std::size_t, NeedGroup> groups_;
};

} // namespace

std::vector<std::string> deriveQueries(const Workload& workload, const Pool& pool) {
    if (workload.graph->tasks.empty()) {
        return {};
    }
    Deriver deriver(workload, pool);
    return {deriver.queryOf("LooseBagOf"), deriver.queryOf("TightBagOf"),
            deriver.queryOf("ClusterOf")};
}

} // namespace forerun
