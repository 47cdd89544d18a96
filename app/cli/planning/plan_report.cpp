#include "app/cli/planning/plan_report.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/project/plan_report.h"

#include <fmt/format.h>

#include <array>

namespace forerun::cli {
namespace {

constexpr std::size_t longestTable = 30;

std::string boundLine(const Forecast& forecast) {
    const auto gap = forecast.gapToBound();
    if (gap == 0.0) {
        return "No plan is shorter.\n";
    }
    return fmt::format(
        "No plan can finish before {}{}.\n", formatDuration(forecast.lowerBound),
        !gap ? ""
        : *gap < 1
            ? fmt::format(", so this one is within {} of the best possible", formatPercent(*gap))
            : fmt::format(", so this one takes at most {} times the best possible",
                          formatNumber(1 + *gap)));
}

std::string summaryText(const Forecast& forecast, const Sampling& sampling) {
    std::string text = printable(planTitle(forecast)) + ".\n";
    if (!forecast.query.empty()) {
        text += fmt::format("Its nodes were selected by {}\n", printable(forecast.query));
    }
    if (forecast.wasStopped) {
        text += "The search was stopped, and this is its best plan so far.\n";
    }
    if (const auto percentile = forecast.problem.graph().workflow->planning.percentile) {
        text += fmt::format("Each task is planned with the time that {}% of its runs keep to.\n",
                            formatNumber(*percentile));
    }
    if (const auto& finish = forecast.finish) {
        text += fmt::format("As task times vary, 90% of runs take {}.\n",
                            finishText(*finish, sampling));
        if (const auto& alone = forecast.finishUncontended) {
            text += fmt::format("Transfers that share the network add {} to the median.\n",
                                formatDuration(std::max(0.0, finish->median - alone->median)));
        }
        text += fmt::format(
            "It uses {}{}{}.\n", formatCoreTime(forecast.usage.coreSeconds),
            forecast.usage.idleCoreSeconds > 0
                ? " and leaves " + formatCoreTime(forecast.usage.idleCoreSeconds) + " idle"
                : "",
            forecast.usage.price ? ", at a cost of " + formatNumber(*forecast.usage.price) : "");
    }
    if (const auto deadline = forecast.problem.graph().workflow->deadline) {
        text += fmt::format("The chance of meeting the deadline of {} is {}.\n",
                            formatDuration(*deadline),
                            formatOrUnknown(forecast.chanceInTime, formatChance));
    }
    return text + (forecast.lowerBound > 0 ? boundLine(forecast) : "");
}

std::string clusterTable(const Forecast& forecast) {
    const Pool& pool = forecast.problem.pool();
    Table table({"Cluster", ">Nodes", ">Cores each", ">Speed", ">Tasks", ">Busy"});
    for (const ClusterId id : pool.clusters.ids()) {
        const Cluster& cluster = pool.clusters[id];
        const Usage::OfCluster& used = forecast.usage.clusters[id];
        if (!forecast.query.empty() && !cluster.available) {
            continue;
        }
        table.add({cluster.name, std::to_string(cluster.nodes), std::to_string(cluster.cores),
                   formatNumber(cluster.speed), std::to_string(used.tasks),
                   formatPercent(used.share)});
    }
    return table.text();
}

std::string waitText(const Forecast& forecast, TaskId task) {
    const auto& constraint = forecast.analysis.waitsFor[task];

    if (!constraint) {
        const ClusterId cluster = forecast.plan.placements[task].value().place.cluster;
        return forecast.problem.isShared(cluster) && forecast.chart->waitOf[task] ? "the queue"
                                                                                  : "";
    }
    const std::string& other = forecast.problem.graph().tasks[constraint->before].name;
    if (constraint->cause == Constraint::Cause::Edge) {
        return (constraint->delay > 0 ? "data from " + other : other) +
               (forecast.chart->waitOf[task] ? ", then the queue" : "");
    }
    constexpr std::array stocks{"", "cores", "memory", "GPUs"};
    return fmt::format("{} of {}", stocks.at(static_cast<std::size_t>(constraint->cause)), other);
}

// Until every task is planned, no one knows what is critical.
std::string slackText(const Forecast& forecast, TaskId task) {
    if (!forecast.finish) {
        return "unknown";
    }
    return forecast.analysis.onCriticalPath[task] ? "critical"
                                                  : formatDuration(*forecast.analysis.slack[task]);
}

std::string taskTable(const Forecast& forecast, const std::vector<TaskId>& tasks) {
    constexpr std::ptrdiff_t chanceColumn = 5;
    const bool hasChances = !forecast.chanceCritical.empty();
    std::vector<std::string> headings{"Task", "Where", ">Start", ">Time", ">Slack", "Waits for"};
    headings.insert(headings.begin() + chanceColumn, hasChances ? 1 : 0, ">Critical in");
    Table table(headings);
    for (const TaskId task : tasks) {
        const std::string& name = forecast.problem.graph().tasks[task].name;
        if (const auto& placement = forecast.plan.placements[task]) {
            const Place& place = placement->place;
            const bool isChosen = forecast.problem.graph().stepOf(task).cores.isOpen();
            std::vector<std::string> cells{
                name,
                forecast.problem.pool().describe(place) +
                    (isChosen ? ", " + counted(place.cores, "core") : ""),
                formatDuration(placement->time.start),
                formatDuration(placement->time.length()),
                slackText(forecast, task),
                waitText(forecast, task)};
            if (hasChances) {
                cells.insert(cells.begin() + chanceColumn,
                             formatPercent(forecast.chanceCritical[task]));
            }
            table.add(std::move(cells));
        } else {
            table.add({name, "not planned", "", "unknown", "",
                       forecast.problem.costs().isKnown(task) ? "a task of unknown time" : ""});
        }
    }
    return table.text();
}

// The longest tasks of the critical path, in their order: the ones worth speeding up.
std::string criticalText(const Forecast& forecast) {
    constexpr std::size_t mostShown = 8;
    const std::vector<TaskId>& path = forecast.analysis.criticalPath;
    const auto timeOf = [&](TaskId task) {
        return forecast.plan.placements[task].value_or(Placement()).time;
    };
    std::vector<TaskId> shown = path;
    std::ranges::stable_sort(shown, std::greater<>(),
                             [&](TaskId task) { return timeOf(task).length(); });
    shown.resize(std::min(shown.size(), mostShown));
    std::ranges::stable_sort(shown, {}, [&](TaskId task) { return timeOf(task).start; });
    return fmt::format("The critical path has {}{}:\n\n{}\n--tasks lists every task.\n",
                       counted(path.size(), "task"),
                       shown.size() < path.size() ? ". The longest are" : "",
                       taskTable(forecast, shown));
}

std::vector<TaskId> tasksInOrder(const Forecast& forecast) {
    std::vector<TaskId> tasks;
    for (const Attempt& attempt : forecast.chart->timeline.attempts) {
        tasks.push_back(attempt.task);
    }
    std::ranges::copy_if(forecast.problem.dag().order(), std::back_inserter(tasks),
                         [&](TaskId task) { return !forecast.plan.placements[task]; });
    return tasks;
}

Tree taskJson(const Forecast& forecast, TaskId id) {
    Tree task = Tree::map();
    task.set("id", Tree::text(forecast.problem.graph().tasks[id].name));
    const auto& placement = forecast.plan.placements[id];
    if (!placement) {
        for (const char* key : {"cluster", "node", "nodes", "cores", "start_s", "end_s", "slack_s",
                                "wait_s", "implementation"}) {
            task.set(key, {});
        }
        return task;
    }
    const auto& [place, time] = *placement;
    Tree nodes = Tree::list();
    for (const int node : place.nodes) {
        nodes.children.push_back(Tree::number(node));
    }
    task.set("cluster", Tree::text(forecast.problem.pool().clusters[place.cluster].name));
    task.set("node", Tree::number(place.nodes.front()));
    task.set("nodes", std::move(nodes));
    task.set("cores", Tree::number(place.cores));
    task.set("start_s", Tree::number(time.start));
    task.set("end_s", Tree::number(time.end));
    task.set("slack_s", forecast.finish ? numberTree(forecast.analysis.slack[id]) : Tree());
    task.set("wait_s", Tree::number(forecast.chart->waitOf[id].value_or(Interval()).length()));
    const std::string way = forecast.workload->implementationAt(id, forecast.problem.pool(), place);
    task.set("implementation", way.empty() ? Tree() : Tree::text(way));
    if (!forecast.chanceCritical.empty()) {
        task.set("chance_critical", Tree::number(forecast.chanceCritical[id]));
    }
    return task;
}

} // namespace

std::string finishText(const Range& finish, const Sampling& sampling) {
    const std::string range = formatDurationRange(finish.p05, finish.p95);
    return finish.spreadAssumed ? fmt::format("{} (assuming a spread of {} where it is unknown)",
                                              range, sampling.assumedSpread)
                                : range;
}

std::string planText(const Forecast& forecast, const PlanOptions& options) {
    const bool listAll = options.allTasks || forecast.problem.dag().taskCount() <= longestTable;
    std::string text = summaryText(forecast, options.sampling);
    if (!forecast.plan.makespan() && !listAll) {
        return text + "--tasks lists every task.\n";
    }
    if (forecast.plan.makespan()) {
        text += '\n' + clusterTable(forecast);
    }
    return text + '\n' +
           (listAll ? taskTable(forecast, tasksInOrder(forecast)) : criticalText(forecast));
}

Tree planJson(const Forecast& forecast, const PlanOptions& options) {
    const TaskGraph& graph = forecast.problem.graph();
    const auto makespan = forecast.plan.makespan();
    Tree json = Tree::map();
    json.set("algorithm", Tree::text(forecast.algorithm));
    json.set("planned_by", Tree::text(forecast.plan.algorithm));
    json.set("makespan_s", numberTree(makespan));
    json.set("lower_bound_s", Tree::number(forecast.lowerBound));
    json.set("scheduling_s", Tree::number(forecast.schedulingSeconds));
    json.set("core_seconds", makespan ? Tree::number(forecast.usage.coreSeconds) : Tree());
    json.set("idle_core_seconds", makespan ? Tree::number(forecast.usage.idleCoreSeconds) : Tree());
    json.set("cost", numberTree(forecast.usage.price));
    json.set("query", forecast.query.empty() ? Tree() : Tree::text(forecast.query));
    if (options.sampling.samples) {
        json.set("finish_s", rangeTree(forecast.finish, options.sampling.assumedSpread));
    }
    if (forecast.finishUncontended) {
        json.set("finish_uncontended_s",
                 rangeTree(forecast.finishUncontended, options.sampling.assumedSpread));
    }
    json.set("stopped", Tree::truth(forecast.wasStopped));
    json.set("deadline_s", numberTree(graph.workflow->deadline));
    json.set("chance_in_time", numberTree(forecast.chanceInTime));
    json.set("critical_path",
             makespan ? Tree::listOfText(graph.namesOf(forecast.analysis.criticalPath)) : Tree());
    json.set("unknown_tasks", Tree::listOfText(graph.namesOf(forecast.problem.unknownTasks())));
    Tree tasks = Tree::list();
    for (const TaskId task : graph.tasks.ids()) {
        tasks.children.push_back(taskJson(forecast, task));
    }
    json.set("tasks", std::move(tasks));
    return json;
}

} // namespace forerun::cli
