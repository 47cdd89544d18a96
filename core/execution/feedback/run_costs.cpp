#include "core/execution/feedback/run_costs.h"

#include "core/base/files.h"
#include "core/formats/registry.h"
#include "core/models/binding.h"

namespace forerun {
namespace {

/// A time for each of some clusters, and for no other.
class TimesByCluster final : public Model {
public:
    explicit TimesByCluster(std::map<std::string, Distribution> times) : times_(std::move(times)) {}

    std::string_view kind() const override { return "times"; }
    std::vector<std::string> parameters() const override { return {}; }
    std::vector<std::string> machines() const override { return {}; }
    std::string summary() const override { return "as the run has shown"; }
    Prediction predict(const Scope& /*arguments*/, const Allocation& allocation) const override {
        const auto found = times_.find(allocation.machine.name);
        return found != times_.end() ? Prediction{found->second}
                                     : Prediction{.source = "it cannot go there"};
    }
    Scope sensitivities(const Scope& /*arguments*/,
                        const Allocation& /*allocation*/) const override {
        return {};
    }
    Tree payload() const override { return {}; }

private:
    std::map<std::string, Distribution> times_;
};

Workload frozenWorkloadOf(const Run& run, const Progress& progress) {
    const std::filesystem::path file = run.folder.workflow();
    Warnings toldAtLaunch;
    const Contents frozen = readContents(Source(file, readFile(file), progress), toldAtLaunch);
    if (frozen.workflow) {
        Workload workload = workloadOf(frozen.workflow, frozen.models, toldAtLaunch, progress);
        if (std::ranges::equal(workload.graph->tasks, run.plan->tasks, {}, &Task::name,
                               &PlannedTask::name)) {
            return workload;
        }
    }
    throw InputError({file.string()}, "this is not the run's workflow", "restore the file");
}

} // namespace

RunCosts::RunCosts(const Run& run, const Progress& progress)
    : workload_(frozenWorkloadOf(run, progress)) {
    Warnings toldAtLaunch;
    table_ = CostTable(workload_, run.plan->pool, toldAtLaunch, progress);
    for (const TaskId task : run.plan->tasks.ids()) {
        declaresFiles_.add(declaresItsFiles(graph(), task));
    }
}

// Files have grown since the launch, and models with them. So they only say how clusters compare,
// and the scale stays the one that was promised.
std::optional<Distribution> RunCosts::timeOn(ClusterId cluster, TaskId task,
                                             const RunPlan& plan) const {
    const Itinerary::Leg& leg = plan.itinerary.legs[task];
    const Cluster& target = plan.pool.clusters[cluster];
    if (cluster == leg.place.cluster) {
        return leg.time;
    }
    if (!leg.need().isWithin(plan.itinerary.rooms[cluster].capacity())) {
        return std::nullopt;
    }
    if (!plan.tasks[task].timeKnown) {
        return leg.time.scaled(plan.clusterOf(task).speed / target.speed);
    }
    const Cost* here = table_.of(task, leg.place);
    const Cost* there = table_.of(task, {cluster, leg.place.nodes, leg.place.cores});
    if (here == nullptr || there == nullptr) {
        return std::nullopt;
    }
    return there->time.scaled(here->time.mean() > 0 ? leg.time.mean() / here->time.mean() : 1);
}

Workload RunCosts::workloadFor(const Run& run, const Prospects& prospects,
                               const IdVector<TaskId, Reach>& reaches,
                               const IdVector<ClusterId, int>& usableNodes) const {
    const RunPlan& plan = *run.plan;
    const Mobility mobility(run);
    const auto demandOf = [&](TaskId task) {
        const Itinerary::Leg& leg = plan.itinerary.legs[task];
        const int nodes = static_cast<int>(leg.place.nodes.size());
        std::map<std::string, Distribution> times;
        for (const ClusterId cluster : plan.pool.clusters.ids()) {
            const bool mayGo =
                reaches[task] == Reach::OwnCluster
                    ? cluster == leg.place.cluster
                    : usableNodes[cluster] >= nodes &&
                          mobility.allows(leg.place.cluster, cluster, declaresFiles_[task]);
            if (const auto time = mayGo ? timeOn(cluster, task, plan) : std::nullopt) {
                times.emplace(plan.pool.clusters[cluster].name,
                              prospects.corrected(task, *time).value_or(*time));
            }
        }
        return Demand{.model = std::make_shared<const TimesByCluster>(std::move(times)),
                      .cores = leg.place.cores,
                      .nodes = nodes,
                      .memory = leg.memory,
                      .example = task,
                      .gpus = leg.gpus,
                      .earlier = workload_.demandOf(task).earlier};
    };
    Workload workload{
        .graph = workload_.graph, .sizes = workload_.sizes, .volumes = workload_.volumes};
    using Traits =
        std::tuple<DemandId, KindId, ClusterId, double, double, double, Shape, Reach, bool>;
    std::map<Traits, DemandId> alike;
    for (const TaskId task : plan.tasks.ids()) {
        const Itinerary::Leg& leg = plan.itinerary.legs[task];
        const auto [entry, isNew] =
            alike.try_emplace({workload_.demandIds[task], plan.tasks[task].kind, leg.place.cluster,
                               leg.time.mean(), prospects.workOf(task), leg.memory,
                               Shape{leg.place.cores, static_cast<int>(leg.place.nodes.size())},
                               reaches[task], declaresFiles_[task]});
        if (isNew) {
            entry->second = workload.demands.add(demandOf(task));
        }
        workload.demandIds.add(entry->second);
    }
    return workload;
}

} // namespace forerun
