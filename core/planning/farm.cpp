#include "core/planning/farm.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {
namespace {

using JobTasks = std::vector<TaskId>;

constexpr std::size_t mostStages = 64;

std::vector<JobTasks> chainsOf(const Dag& dag) {
    std::vector<JobTasks> chains;
    IdVector<TaskId, std::size_t> chainOf(dag.taskCount());
    for (const TaskId task : dag.order()) {
        const auto feeder = dag.feederOf(task);
        chainOf[task] = feeder ? chainOf[*feeder] : chains.size();
        (feeder ? chains[chainOf[task]] : chains.emplace_back()).push_back(task);
    }
    return chains;
}

void chooseJobs(Farm& farm, const FarmSource& source, const std::string& kind) {
    struct Group {
        std::vector<JobTasks> jobs;
        double work = 0;
    };
    std::map<std::vector<std::string>, Group> groups;
    for (JobTasks& chain : chainsOf(source.dag)) {
        std::vector<std::string> kinds;
        double work = 0;
        for (const TaskId task : chain) {
            const Itinerary::Leg& leg = source.itinerary.legs[task];
            kinds.push_back(source.kinds[leg.kind]);
            work += leg.time.mean() * leg.place.totalCores();
        }
        groups[kinds].work += work;
        groups[kinds].jobs.push_back(std::move(chain));
    }
    std::erase_if(groups, [&](const auto& entry) {
        return entry.second.jobs.size() < 2 || entry.second.work <= 0 ||
               (!kind.empty() && std::ranges::count(entry.first, kind) == 0);
    });
    if (groups.empty()) {
        throw InputError(
            {},
            kind.empty() ? "the workflow has no two like jobs to make a population of"
                         : fmt::format("no two like jobs have a task of kind {}", inQuotes(kind)),
            "it takes a step with 'foreach', or a chain of such steps");
    }
    auto& [kinds, group] =
        *std::ranges::max_element(groups, {}, [](const auto& entry) { return entry.second.work; });
    farm.kinds = kinds;
    farm.jobs = std::move(group.jobs);
}

// Says whether they are few enough. With `byLane`, tasks that wait for their own nodes to be
// repaired have a site for each set of nodes.
bool findStages(Farm& farm, const FarmSource& source, bool byLane) {
    farm.sites.clear();
    farm.stages.clear();
    std::map<std::pair<ClusterId, std::vector<int>>, std::size_t> sites;
    std::map<std::pair<std::size_t, std::optional<std::size_t>>, std::size_t> stages;
    for (const JobTasks& job : farm.jobs) {
        std::optional<std::size_t> next;
        for (std::size_t position = job.size(); position-- > 0;) {
            const Itinerary::Leg& leg = source.itinerary.legs[job[position]];
            const Cluster& cluster = source.pool.clusters[leg.place.cluster];
            const bool hasLane = byLane && cluster.failures && !leg.isDynamic;
            const auto [site, isNewSite] = sites.try_emplace(
                {leg.place.cluster, hasLane ? leg.place.nodes : std::vector<int>()},
                farm.sites.size());
            if (isNewSite) {
                farm.sites.push_back(
                    {hasLane ? fmt::format("{}_{}", cluster.name, leg.place.nodes.front())
                             : cluster.name,
                     1, cluster.failures});
            }
            const auto [stage, isNew] =
                stages.try_emplace({site->second, next}, farm.stages.size());
            if (isNew) {
                farm.stages.push_back({farm.kinds[position], site->second, position, next});
            }
            next = stage->second;
            farm.stages[*next].tasks.push_back(job[position]);
        }
        ++farm.stages[*next].waiting;
        if (farm.stages.size() > mostStages) {
            return false;
        }
    }
    return true;
}

void measureStage(Farm::Stage& stage, const FarmSource& source) {
    double squares = 0;
    for (const TaskId task : stage.tasks) {
        const Distribution& time = source.itinerary.legs[task].time;
        stage.mean += time.mean() / stage.tasks.size();
        squares += time.mean() * time.mean() *
                   std::exp(time.logVariance(source.assumedSpread).noise) / stage.tasks.size();
    }
    stage.spread =
        stage.mean > 0 ? std::sqrt(std::max(0.0, (squares / (stage.mean * stage.mean)) - 1)) : 0;
    const Itinerary::Leg& leg = source.itinerary.legs[stage.tasks.front()];
    stage.nodes = static_cast<int>(leg.place.nodes.size());
    stage.hazard = leg.hazard;
}

// On so many nodes, if all were like its first.
double slotsFor(const Farm::Stage& stage, std::size_t nodes, const Itinerary& itinerary) {
    const Itinerary::Leg& leg = itinerary.legs[stage.tasks.front()];
    const Resources room = itinerary.rooms[leg.place.cluster].capacity();
    double onNode = std::floor(1.0 * room.cores / leg.place.cores);
    onNode = leg.memory > 0 ? std::min(onNode, std::floor(room.memory / leg.memory)) : onNode;
    onNode = leg.gpus > 0 ? std::min(onNode, std::floor(1.0 * room.gpus / leg.gpus)) : onNode;
    return std::max(1.0, std::floor(onNode * nodes / stage.nodes));
}

void measureSite(Farm& farm, std::size_t site, const Itinerary& itinerary) {
    std::vector<Farm::Stage*> stages;
    std::set<int> nodes;
    for (Farm::Stage& stage : farm.stages) {
        if (stage.site == site) {
            stages.push_back(&stage);
            for (const TaskId task : stage.tasks) {
                nodes.insert(itinerary.legs[task].place.nodes.begin(),
                             itinerary.legs[task].place.nodes.end());
            }
        }
    }
    double& slots = farm.sites[site].slotCount = INFINITY;
    for (Farm::Stage* stage : stages) {
        stage->pace = slotsFor(*stage, nodes.size(), itinerary);
        slots = std::min(slots, stage->pace);
    }
    for (Farm::Stage* stage : stages) {
        stage->pace = std::max(1.0, std::min(stage->pace, 1.0 * farm.jobs.size()) / slots);
    }
}

} // namespace

Farm farmOf(const FarmSource& source, const std::string& kind) {
    Farm farm{.planned = {INFINITY, 0}};
    chooseJobs(farm, source, kind);
    if (!findStages(farm, source, true) && !findStages(farm, source, false)) {
        throw InputError(
            {},
            fmt::format("the jobs have more than {} stages, counting each way through the clusters",
                        mostStages),
            "give each step its 'clusters', or go by the rehearsals");
    }
    for (Farm::Stage& stage : farm.stages) {
        measureStage(stage, source);
    }
    for (std::size_t site = 0; site < farm.sites.size(); ++site) {
        measureSite(farm, site, source.itinerary);
    }
    for (const JobTasks& job : farm.jobs) {
        farm.planned.start =
            std::min(farm.planned.start, source.itinerary.legs[job.front()].planned.start);
        farm.planned.end =
            std::max(farm.planned.end, source.itinerary.legs[job.back()].planned.end);
    }
    return farm;
}

} // namespace forerun
