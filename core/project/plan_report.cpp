#include "core/project/plan_report.h"

#include "core/base/text.h"
#include "core/formats/pictures/html_page.h"

#include <fmt/format.h>

namespace forerun {
namespace {

void addPlanFigures(HtmlPage& page, const Forecast& forecast) {
    std::vector<std::pair<std::string, std::string>> figures;
    if (const auto& finish = forecast.finish) {
        figures = {{"Median finish", formatDuration(finish->median)},
                   {finish->spreadAssumed ? "90% of runs, with a spread assumed" : "90% of runs",
                    formatDurationRange(finish->p05, finish->p95)},
                   {"No plan can beat", formatDuration(forecast.lowerBound)},
                   {"Work", formatCoreTime(forecast.usage.coreSeconds)},
                   {"Cost", formatOrUnknown(forecast.usage.price, formatNumber)}};
    }
    if (const auto deadline = forecast.problem.graph().workflow->deadline;
        deadline && forecast.chanceInTime) {
        figures.emplace_back("Chance within " + formatDuration(*deadline),
                             formatChance(*forecast.chanceInTime));
    }
    page.addFigures(figures);
}

void addPlannedKinds(HtmlPage& page, const Forecast& forecast) {
    struct Sums {
        std::size_t tasks = 0;
        std::size_t placed = 0;
        double seconds = 0;
        double coreSeconds = 0;
        std::string source;
    };
    const TaskGraph& graph = forecast.problem.graph();
    IdVector<KindId, Sums> kinds(graph.kinds.size());
    for (const TaskId task : graph.tasks.ids()) {
        Sums& sums = kinds[graph.tasks[task].kind];
        const auto& placement = forecast.plan.placements[task];
        ++sums.tasks;
        if (placement && sums.placed++ == 0) {
            sums.source =
                forecast.workload->predictAt(task, forecast.problem.pool(), placement->place)
                    .source;
        }
        sums.seconds += placement ? placement->time.length() : 0;
        sums.coreSeconds +=
            placement ? placement->time.length() * placement->place.totalCores() : 0;
    }
    std::vector<HtmlPage::Row> rows;
    for (const KindId kind : kinds.ids()) {
        const Sums& sums = kinds[kind];
        rows.push_back({graph.kinds[kind], std::to_string(sums.tasks),
                        sums.placed > 0 ? formatDuration(sums.seconds / sums.placed) : "unknown",
                        sums.placed == sums.tasks ? formatCoreTime(sums.coreSeconds) : "unknown",
                        sums.source});
    }
    page.addTable("Kinds of task", {"Kind", ">Tasks", ">Mean time", ">Work", "The time is from"},
                  rows);
}

void addPlannedClusters(HtmlPage& page, const Forecast& forecast) {
    std::vector<HtmlPage::Row> rows;
    for (const ClusterId id : forecast.usage.clusters.ids()) {
        const Cluster& cluster = forecast.problem.pool().clusters[id];
        if (const Usage::OfCluster& used = forecast.usage.clusters[id]; used.tasks > 0) {
            rows.push_back({cluster.name, std::to_string(cluster.nodes),
                            std::to_string(cluster.cores), formatNumber(cluster.speed),
                            std::to_string(used.tasks), formatPercent(used.share)});
        }
    }
    page.addTable("Clusters in use",
                  {"Cluster", ">Nodes", ">Cores each", ">Speed", ">Tasks", ">Busy"}, rows);
}

void addCriticalTasks(HtmlPage& page, const Forecast& forecast) {
    std::vector<HtmlPage::Row> rows;
    for (const TaskId task : forecast.analysis.criticalPath) {
        const auto& [place, time] = forecast.plan.placements[task].value();
        rows.push_back({forecast.problem.graph().tasks[task].name,
                        forecast.problem.pool().describe(place), formatDuration(time.start),
                        formatDuration(time.length())});
    }
    page.addTable("The tasks that decide the finish", {"Task", "Where", ">Starts after", ">Takes"},
                  rows);
}

} // namespace

std::string planTitle(const Forecast& forecast) {
    const Problem& problem = forecast.problem;
    const std::string subject =
        fmt::format("{} on {}", problem.graph().workflow->name, problem.pool().name);
    const std::string tasks = counted(problem.dag().taskCount(), "task");
    if (const auto makespan = forecast.plan.makespan()) {
        return fmt::format("{} finishes in {} ({}, planned with {})", subject,
                           formatDuration(*makespan), tasks, forecast.plan.algorithm);
    }
    return fmt::format("{} has no finish time: the time of {} of its {} is unknown", subject,
                       problem.unknownTasks().size(), tasks);
}

GanttPicture pictureOf(const Forecast& forecast) {
    const GanttChart& chart = *forecast.chart;
    return {.panels = {{planTitle(forecast) + ". The critical path is underlined.",
                        forecast.chart,
                        Folding::to(Folding::overviewDepth(chart), chart),
                        {.critical = forecast.criticalLanes()}}},
            .window = wholeWindow(chart.timeline.end)};
}

std::string htmlReportOf(const Forecast& forecast, const Warnings& warnings) {
    HtmlPage page(planTitle(forecast));
    addPlanFigures(page, forecast);
    GanttPicture picture = pictureOf(forecast);
    picture.panels.front().title = "The critical path is underlined";
    page.addChart(picture);
    addPlannedKinds(page, forecast);
    addPlannedClusters(page, forecast);
    addCriticalTasks(page, forecast);
    std::vector<HtmlPage::Row> rows;
    for (const Parameter& parameter : forecast.problem.graph().workflow->parameters) {
        rows.push_back({parameter.name, shortened(join(parameter.values, ", "), 200)});
    }
    page.addTable("Parameters", {"Name", "Value"}, std::exchange(rows, {}));
    std::ranges::transform(warnings, std::back_inserter(rows),
                           [](const Diagnostic& one) { return HtmlPage::Row{one.message()}; });
    page.addTable("Warnings", {"What to know"}, rows);
    return page.text();
}

} // namespace forerun
