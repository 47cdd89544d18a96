#include "core/planning/selection/grid_choice.h"

#include "core/base/text.h"
#include "core/planning/selection/derived_query.h"
#include "core/prediction/shapes.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/free_windows.h"
#include "core/scheduling/resources.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

TaskId firstTaskOfStep(const TaskGraph& graph, const std::string& step) {
    std::vector<std::string> known;
    for (const Step& one : graph.workflow->steps) {
        known.push_back(one.id);
    }
    for (const TaskId task : graph.tasks.ids()) {
        if (graph.stepOf(task).id == step || graph.stepOf(task).kindName() == step) {
            return task;
        }
    }
    throw InputError({}, fmt::format("the workflow has no step {}", inQuotes(step)),
                     suggestion(step, known));
}

std::set<std::string> sitesOfInputs(const Workflow& workflow) {
    std::set<std::string> sites;
    for (const Step& step : workflow.steps) {
        for (const FileSpec& input : step.inputs) {
            sites.insert(input.site);
        }
    }
    return sites;
}

// The table of channels grows with the square of the clusters, so a large pool loses the others.
Pool poolOfCounts(const Pool& pool, const NodeCounts& counts, const Workflow& workflow) {
    if (pool.clusters.size() <= clustersOfLargePool) {
        return poolWith(pool, counts);
    }
    const std::set<std::string> sites = sitesOfInputs(workflow);
    IdVector<ClusterId, bool> kept;
    NodeCounts keptCounts;
    for (const ClusterId id : counts.ids()) {
        if (kept[kept.add(counts[id] > 0 || sites.contains(pool.clusters[id].name))]) {
            keptCounts.add(counts[id]);
        }
    }
    return poolWith(poolOf(pool, kept), keptCounts);
}

// No query would know of the clusters that the workflow names.
void addNamedClusters(NodeCounts& counts, const Pool& pool, const Workload& workload) {
    std::set<std::string> names = sitesOfInputs(*workload.graph->workflow);
    for (const Pin& pin : workload.graph->workflow->pins) {
        names.insert(pin.cluster);
    }
    std::set<const Model*> asked;
    for (const Demand& demand : workload.demands) {
        names.insert(demand.clusters.begin(), demand.clusters.end());
        if (demand.model && asked.insert(demand.model.get()).second) {
            const std::vector<std::string> machines = demand.model->machines();
            names.insert(machines.begin(), machines.end());
        }
    }
    for (const ClusterId id : counts.ids()) {
        if (const Cluster& cluster = pool.clusters[id];
            cluster.available && names.contains(cluster.name)) {
            counts[id] = cluster.nodes;
        }
    }
}

double quickMakespanOn(const Workload& workload, const Pool& pool, const Progress& progress) {
    Warnings toldByThePlan;
    try {
        return scheduleHeft({workload, pool, pinnedState(*workload.graph, pool, toldByThePlan),
                             toldByThePlan, progress},
                            progress)
            .makespan()
            .value_or(std::numeric_limits<double>::max());
    } catch (const InputError&) {
        return infinite;
    }
}

} // namespace

// The whole pool if none of the grids will do, so that any refusal is about the whole pool.
ChosenGrid derivedGrid(const Workload& workload, const Pool& pool, const Progress& progress) {
    std::vector<ChosenGrid> grids;
    for (std::string& text : deriveQueries(workload, pool)) {
        for (const query::Grid& grid : query::selectGrids(pool, query::parseQuery(text), 1).grids) {
            NodeCounts counts = grid.counts(pool);
            addNamedClusters(counts, pool, workload);
            Pool part = poolOfCounts(pool, counts, *workload.graph->workflow);
            if (std::ranges::count(grids, part, &ChosenGrid::pool) == 0) {
                grids.push_back({std::move(part), text});
            }
        }
    }
    std::vector<double> makespans;
    for (const ChosenGrid& grid : grids) {
        makespans.push_back(quickMakespanOn(workload, grid.pool, progress.silent()));
    }
    const auto best = std::ranges::min_element(makespans);
    return best == makespans.end() || *best == infinite
               ? ChosenGrid{pool}
               : std::move(grids[best - makespans.begin()]);
}

query::StepPaces stepPacesOf(const Workload& workload, const Pool& pool) {
    return [&](const std::string& step) {
        const Demand& demand = workload.demandOf(firstTaskOfStep(*workload.graph, step));
        IdVector<ClusterId, double> paces;
        for (const ClusterId id : pool.clusters.ids()) {
            const Cluster& cluster = pool.clusters[id];
            if (demand.cores > cluster.cores || !hasRoomBesidesCores(cluster, demand)) {
                paces.add(0);
                continue;
            }
            const auto time =
                workload
                    .predict(demand, {pool.machineOf(id), demand.nodes, demand.cores, cluster.load})
                    .time;
            const Cost need{.time = Distribution(0),
                            .memory = demand.memory.value_or(0),
                            .cores = demand.cores,
                            .gpus = demand.gpus};
            paces.add(time && time->mean() > 0
                          ? abreastOn(cluster, need) / (time->mean() * demand.nodes)
                          : 0);
        }
        return paces;
    };
}

ChosenGrid chooseGrid(const Workload& workload, const Pool& pool, const Progress& progress) {
    const Workflow& workflow = *workload.graph->workflow;
    const std::string& wish = workflow.planning.select;
    // A derived query asks for speed, and would leave out the cheap nodes.
    const bool isDerived =
        wish.empty() ? pool.clusters.size() > clustersOfLargePool && !workflow.planning.weighsCost()
                     : wish == selectDerived;
    if (isDerived) {
        return derivedGrid(workload, pool, progress);
    }
    if (wish.empty() || wish == selectAll) {
        return {pool};
    }
    const query::Selection selection =
        query::selectGrids(pool, query::parseQuery(wish), 1, stepPacesOf(workload, pool));
    if (selection.grids.empty()) {
        throw NoGrid(selection.whyNone);
    }
    return {poolOfCounts(pool, selection.grids.front().counts(pool), workflow), wish};
}

} // namespace forerun
