#include "core/project/plan_warnings.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

// One warning for each reason, since a thousand tasks of a kind share theirs.
void warnOfUnknownTimes(const Problem& problem, Warnings& warnings) {
    constexpr std::size_t mostNamed = 20;
    std::map<std::string, std::vector<TaskId>> byReason;
    for (const TaskId task : problem.unknownTasks()) {
        byReason[problem.costs().whyUnknown(task)].push_back(task);
    }
    for (const auto& [reason, tasks] : byReason) {
        const std::vector<std::string> names = problem.graph().namesOf(tasks);
        warnings.push_back(
            warning(problem.graph().locationOf(tasks.front()),
                    fmt::format("the time of {} is unknown ({}), so no finish time is given: {}",
                                counted(tasks.size(), "task"), reason, listOf(names, mostNamed)),
                    "give each a 'time' or a 'model', and the sizes that it needs", names.front()));
    }
}

void warnOfUnknownSizes(const Workload& workload, const Problem& problem, Warnings& warnings) {
    const Pool& pool = problem.pool();
    const bool sizesMatter =
        pool.totalNodes() > 1 &&
        (pool.network.bandwidth || std::ranges::any_of(pool.links, [](const Link& link) {
             return link.channel.bandwidth.has_value();
         }));
    const auto first = std::ranges::find(workload.volumes, false, &Volume::exact);
    if (!sizesMatter || first == workload.volumes.end()) {
        return;
    }
    const TaskGraph& graph = problem.graph();
    const auto [from, to] = graph.dag.arcs()[EdgeId(first - workload.volumes.begin())];
    warnings.push_back(warning(
        graph.locationOf(from),
        fmt::format("the data on {} is of unknown size, as from {} to {}, so the plan leaves out "
                    "the time to move it",
                    counted(std::ranges::count(workload.volumes, false, &Volume::exact), "edge"),
                    inQuotes(graph.tasks[from].name), inQuotes(graph.tasks[to].name)),
        "give those outputs a 'size'", graph.tasks[from].name));
}

// A declared size wins, since it may be a what-if. But nobody means one far below the real file.
void warnOfLargerFiles(const Workload& workload, Warnings& warnings) {
    constexpr double tellingFactor = 2;
    constexpr double tellingBytes = 1e6;
    const TaskGraph& graph = *workload.graph;
    if (graph.workflow->recorded) {
        return;
    }
    for (const TaskId task : graph.tasks.ids()) {
        const std::vector<FileUse>& inputs = graph.tasks[task].inputs;
        for (std::size_t i = 0; i < inputs.size() && graph.dag.incoming(task).empty(); ++i) {
            const std::optional<double> declared = workload.sizes[task].inputs[i];
            if (!inputs[i].spec->size || !declared) {
                continue;
            }
            std::error_code absent;
            const auto bytes = static_cast<double>(
                std::filesystem::file_size(graph.workflow->workdir / inputs[i].path, absent));
            if (!absent && bytes >= std::max(tellingBytes, tellingFactor * *declared)) {
                warnings.push_back(
                    warning(graph.locationOf(task),
                            fmt::format("the input {} has {} on the disk, but is planned with {}",
                                        inQuotes(inputs[i].path), formatBytes(bytes),
                                        formatBytes(*declared)),
                            "correct its 'size', or leave that out", graph.tasks[task].name));
                return;
            }
        }
    }
}

// One workflow may name the clusters of several pools, so only a near miss is worth a word.
void warnOfMisspeltClusters(const Workflow& workflow, const Pool& pool, Warnings& warnings) {
    std::set<std::string> seen;
    const auto check = [&](const Timing& timing) {
        const std::vector<NamedFormula>& times = timing.time.byCluster;
        for (const NamedFormula& time : times) {
            if (pool.find(time.name) || !seen.insert(time.name).second) {
                continue;
            }
            const auto meant = closestWord(time.name, pool.clusterNames());
            if (meant && std::ranges::find(times, *meant, &NamedFormula::name) == times.end()) {
                warnings.push_back(
                    warning(workflow.at(timing.line),
                            fmt::format("the pool has no cluster {}", inQuotes(time.name)),
                            suggestion(time.name, {*meant})));
            }
        }
    };
    for (const Step& step : workflow.steps) {
        check(step.timing);
    }
    for (const auto& [kind, timing] : workflow.kinds) {
        check(timing);
    }
}

// As with times, a name may be meant for another pool.
void warnOfAbsentClusters(const Workflow& workflow, const Pool& pool, Warnings& warnings) {
    std::set<std::string> seen;
    for (const Step& step : workflow.steps) {
        const auto warn = [&](const std::string& name, std::string_view consequence) {
            if (!name.empty() && !pool.find(name) && seen.insert(name).second) {
                warnings.push_back(warning(
                    workflow.at(step.line),
                    fmt::format("the pool has no cluster {}, so {}", inQuotes(name), consequence),
                    suggestion(name, pool.clusterNames()), step.id));
            }
        };
        for (const FileSpec& input : step.inputs) {
            warn(input.site, "the plan leaves out the time to fetch inputs from there");
        }
        for (const std::string& name : step.clusters) {
            if (closestWord(name, pool.clusterNames())) {
                warn(name, "no task is planned there");
            }
        }
    }
}

void warnOfUnknownCores(const Pool& pool, Warnings& warnings) {
    std::vector<std::string> names;
    for (const Cluster& cluster : pool.clusters) {
        if (cluster.available && cluster.coreCount == CoreCount::Unknown) {
            names.push_back(cluster.name);
        }
    }
    if (!names.empty()) {
        warnings.push_back(warning(
            {},
            fmt::format("the cores of {} are unknown, so the plan assumes 1 a node", listOf(names)),
            "give the pool its 'cores'"));
    }
}

// The cost table keeps a cluster whose limit is too short only if no other will do.
void warnOfTimeLimits(const Problem& problem, Warnings& warnings) {
    const Pool& pool = problem.pool();
    std::set<TaskId> tooLong;
    for (const ClusterId cluster : pool.clusters.ids()) {
        const auto limit = pool.timeLimit(cluster);
        if (!limit) {
            continue;
        }
        for (const TaskId task : problem.graph().tasks.ids()) {
            const Cost* cost = problem.costOn(task, cluster);
            if (cost != nullptr && cost->time.mean() > *limit) {
                tooLong.insert(task);
            }
        }
    }
    if (!tooLong.empty()) {
        const std::vector<TaskId> tasks(tooLong.begin(), tooLong.end());
        const std::vector<std::string> names = problem.graph().namesOf(tasks);
        warnings.push_back(
            warning(problem.graph().locationOf(tasks.front()),
                    fmt::format("{} would run past the time limit of every partition: {}",
                                counted(tasks.size(), "task"), listOf(names)),
                    "split the work, or ask for a longer limit", names.front()));
    }
}

void warnOfCaveats(const Workload& workload, Warnings& warnings) {
    std::set<const Model*> told;
    for (const Demand& demand : workload.demands) {
        if (!demand.model || !told.insert(demand.model.get()).second) {
            continue;
        }
        const std::string& task = workload.graph->tasks[demand.example].name;
        if (const std::vector<std::string> caveats = demand.model->caveats(); !caveats.empty()) {
            warnings.push_back(warning(workload.graph->locationOf(demand.example),
                                       fmt::format("the model of task {} says: {}", inQuotes(task),
                                                   inQuotes(caveats.front())),
                                       "compare it with a run at the planned size", task));
        }
    }
}

} // namespace

void warnOfBlindSpots(const Workload& workload, const Problem& problem, Warnings& warnings) {
    const Workflow& workflow = *problem.graph().workflow;
    warnOfUnknownTimes(problem, warnings);
    warnOfCaveats(workload, warnings);
    warnOfUnknownSizes(workload, problem, warnings);
    warnOfLargerFiles(workload, warnings);
    warnOfMisspeltClusters(workflow, problem.pool(), warnings);
    warnOfAbsentClusters(workflow, problem.pool(), warnings);
    warnOfUnknownCores(problem.pool(), warnings);
    warnOfTimeLimits(problem, warnings);
}

} // namespace forerun
