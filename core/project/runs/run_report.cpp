#include "core/project/runs/run_report.h"

#include "core/base/text.h"
#include "core/execution/outlook/remaining.h"
#include "core/formats/pictures/html_page.h"
#include "core/project/runs/run_chart.h"
#include "core/project/runs/run_totals.h"

#include <fmt/chrono.h>

namespace forerun {
namespace {

void addRunFigures(HtmlPage& page, const Run& run, const TaskTotals& all) {
    const RunPlan& plan = *run.plan;
    const bool isOver = run.state != RunState::Running && run.state != RunState::Interrupted;
    const auto rangeName = [](const std::string& name, const Range& range) {
        return name + (range.spreadAssumed ? " (90%, with a spread assumed)" : " (90%)");
    };
    std::vector<std::pair<std::string, std::string>> figures{
        {isOver ? "Took" : "So far", formatDuration(run.now)}};
    if (plan.plannedFinish) {
        figures.emplace_back(rangeName("Planned", *plan.plannedFinish),
                             formatDurationRange(plan.plannedFinish->p05, plan.plannedFinish->p95));
    }
    if (const auto rest = isOver ? std::nullopt : remainingOf(run)) {
        figures.emplace_back(rangeName("Left", rest->finish),
                             formatDurationRange(rest->finish.p05, rest->finish.p95));
    }
    figures.emplace_back(
        "Tasks finished",
        fmt::format("{} of {}", all.states.of(TaskState::Finished), all.states.total()));
    figures.emplace_back("Work", formatCoreTime(all.coreSeconds));
    if (plan.began > 0) {
        figures.emplace_back(
            "Began",
            fmt::format("{:%F %R} UTC", fmt::gmtime(static_cast<std::time_t>(plan.began))));
    }
    page.addFigures(figures);
}

void addRunTroubles(HtmlPage& page, const Run& run) {
    std::vector<HtmlPage::Row> rows;
    for (const AttemptFacts& attempt : run.history.attempts()) {
        if (attempt.end && !attempt.succeeded()) {
            rows.push_back({run.plan->tasks[attempt.id.task].name,
                            std::to_string(attempt.id.number), formatDuration(attempt.end->time),
                            attempt.end->cause.empty()
                                ? std::string(nameOf(attempt.end->figures.outcome))
                                : attempt.end->cause});
        }
    }
    page.addTable("Attempts that did not succeed", {"Task", ">Attempt", ">After", "Why"},
                  std::exchange(rows, {}));
    for (const ViolationFacts& violation : run.history.violations()) {
        rows.push_back(
            {violation.attempt ? run.plan->tasks[violation.attempt->task].name : "The run",
             formatDuration(violation.time), std::string(nameOf(violation.breach.cause)),
             violation.breach.evidence});
    }
    page.addTable("Violations of contracts", {"Task", ">After", "Cause", "Evidence"}, rows);
}

} // namespace

GanttPicture pictureOf(const Run& run, std::string title) {
    const auto graph = graphOf(*run.plan);
    GanttPicture picture;
    double end = 0;
    const auto add = [&](std::string caption, GanttChart made) {
        const auto chart = std::make_shared<const GanttChart>(std::move(made));
        picture.panels.push_back(
            {std::move(caption), chart, Folding::to(Folding::overviewDepth(*chart), *chart)});
        end = std::max(end, chart->timeline.end);
    };
    add(std::move(title), actualChartOf(run, graph));
    if (run.plan->original) {
        add("As re-planned", plannedChartOf(*run.plan, graph));
    }
    if (!run.attachment) {
        add("As planned", plannedChartOf(run.plan->asLaunched(), graph));
    }
    picture.window = wholeWindow(end);
    return picture;
}

std::string htmlReportOf(const Run& run) {
    const RunTotals totals = totalsOf(run);
    HtmlPage page(fmt::format("{} of {}: {}", run.isRehearsal() ? "Rehearsal" : "Run",
                              run.plan->workflowName, nameOf(run.state)));
    if (run.isRehearsal()) {
        page.addParagraph("Its times are drawn from the models, and no command has run.");
    }
    addRunFigures(page, run, totals.all);
    page.addChart(pictureOf(run, "As it went"));
    std::vector<HtmlPage::Row> rows;
    for (const KindId id : totals.kinds.ids()) {
        const TaskTotals& kind = totals.kinds[id];
        rows.push_back(
            {run.plan->kinds[id],
             fmt::format("{}/{}", kind.states.of(TaskState::Finished), kind.states.total()),
             formatOrUnknown(kind.meanTime, formatDuration),
             formatOrUnknown(kind.meanPlanned, formatDuration),
             formatOrUnknown(kind.meanWait, formatDuration),
             formatOrUnknown(kind.peakMemory, formatMemory), std::to_string(kind.retries)});
    }
    page.addTable(
        "Kinds of task",
        {"Kind", ">Finished", ">Mean time", ">Planned", ">Mean wait", ">Peak memory", ">Retries"},
        rows);
    addRunTroubles(page, run);
    return page.text();
}

} // namespace forerun
