// Journals, written by hand, as charts and totals.
#include "core/execution/launch/prepare.h"
#include "core/project/runs/run_chart.h"
#include "core/project/runs/run_totals.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"

namespace forerun::test {
namespace {

constexpr auto fanOut =
    "tasks:\n"
    "  - {id: root, time: 10, command: 'true'}\n"
    "  - {id: leaf, foreach: {i: 1..3}, time: 20, after: root, command: 'true'}\n";
constexpr auto oneCoreHere = "clusters: [{name: here, nodes: 1, local: true}]";

Run runOnPaper(const std::string& workflow, const std::string& pool) {
    Warnings warnings;
    Run run{.plan = std::make_shared<const RunPlan>(
                prepareRun(contentsFrom(workflow).workflow, {}, poolFrom(pool), {}, warnings).plan),
            .state = RunState::Running};
    run.history = RunHistory(*run.plan);
    return run;
}

void tell(Run& run, std::initializer_list<JournalEntry> entries, double now) {
    for (const JournalEntry& entry : entries) {
        run.history.add(entry);
    }
    run.taskStates = taskStatesOf(*run.plan, run.history);
    run.now = now;
}

AttemptEnded endedAt(double time, AttemptId attempt, Outcome outcome, double seconds,
                     bool last = true) {
    return {.time = time,
            .attempt = attempt,
            .figures = {.outcome = outcome, .time = seconds},
            .last = last};
}

/// "task host start-end +wait ending"
Texts barsIn(const GanttChart& chart) {
    Texts bars;
    for (const Attempt& attempt : chart.timeline.attempts) {
        const auto& names = chart.clusters[attempt.place.cluster].nodeNames;
        bars.push_back(fmt::format("{} {} {}-{} +{} {}", chart.graph->tasks[attempt.task].name,
                                   names.empty() ? "-" : names[attempt.place.nodes.back()],
                                   attempt.time.start, attempt.time.end, attempt.wait,
                                   "DFSN"[static_cast<int>(attempt.ending)]));
    }
    return bars;
}

} // namespace

class RunChartTest : public QObject {
    Q_OBJECT

    static constexpr AttemptId root{TaskId(0)};
    static constexpr AttemptId leaf1{TaskId(1)};
    static constexpr AttemptId leaf2{TaskId(2)};
    static constexpr AttemptId leaf3{TaskId(3)};

private slots:
    void thePlanIsDrawnAsItWasForecast() {
        const std::string pool =
            "clusters: [{name: a, nodes: 2, slurm: {partition: p}}]\nnetwork: {latency: 3s}";
        const Run run = runOnPaper(fanOut, pool);
        const GanttChart chart = plannedChartOf(*run.plan, graphOf(*run.plan));
        const Forecast forecast = validForecast(workloadFrom(fanOut), poolFrom(pool));
        CHECK_EQUAL(barsIn(chart), barsIn(*forecast.chart));
        CHECK_EQUAL(chart.timeline.transfers.size(), forecast.chart->timeline.transfers.size());
    }

    void standInTimesAreNotDrawn() {
        const Run run =
            runOnPaper("tasks: [{id: a, time: 5, command: x}, {id: b, after: a, command: x}, "
                       "{id: c, time: 5, after: b, command: x}]",
                       oneCoreHere);
        CHECK_EQUAL(barsIn(plannedChartOf(*run.plan, graphOf(*run.plan))), Texts{"a - 0-5 +0 D"});
    }

    void aLocalRunShowsRetriesAndWhatWaitsForRoom() {
        Run run = runOnPaper(fanOut, oneCoreHere);
        const AttemptId again{root.task, 2};
        tell(run,
             {AttemptQueued{0, root}, AttemptStarted{0, root},
              endedAt(2, root, Outcome::Failed, 2, false), AttemptQueued{3, again},
              AttemptStarted{3, again}, endedAt(8, again, Outcome::Succeeded, 5),
              AttemptQueued{9, leaf1}, AttemptStarted{9, leaf1}},
             15);
        const GanttChart chart = actualChartOf(run, graphOf(*run.plan));
        CHECK_EQUAL(barsIn(chart),
                    Texts{"root - 0-2 +0 F", "root - 3-8 +1 D", "leaf[1] - 9-15 +1 N"});
        CHECK_EQUAL(chart.waitingTasks.at(12).level, 2);

        const RunTotals totals = totalsOf(run);
        CHECK_EQUAL(totals.all.retries, 1U);
        CHECK_EQUAL(totals.all.coreSeconds, 13);
        CHECK_EQUAL(totals.kinds[KindId(0)].meanTime, 5);
        CHECK_EQUAL(totals.kinds[KindId(1)].meanPlanned, 20);
        QVERIFY(!totals.kinds[KindId(1)].meanTime && !totals.all.peakMemory);
    }

    void slurmChoosesItsOwnNodesAndRunsMoreAtOnce() {
        Run run = runOnPaper(fanOut, "clusters: [{name: a, nodes: 1, slurm: {partition: p}}]");
        tell(run,
             {AttemptQueued{0, root}, AttemptStarted{4, root, "n7"},
              endedAt(9, root, Outcome::Succeeded, 5), AttemptQueued{10, leaf1},
              AttemptQueued{10, leaf2}, AttemptQueued{10, leaf3},
              AttemptStarted{11, leaf1, "n[7-8]"}, AttemptStarted{12, leaf2, "n7"},
              endedAt(14, leaf2, Outcome::TimedOut, 2), FilesCopied{.time = 16, .seconds = 2}},
             20);
        const GanttChart chart = actualChartOf(run, graphOf(*run.plan));
        CHECK_EQUAL(barsIn(chart), Texts{"root n7 4-9 +4 D", "leaf[1] n8 11-20 +1 N",
                                         "leaf[2] n7 12-14 +2 S", "leaf[3]  20-20 +10 N"});
        QVERIFY(chart.roomForWaits);
        CHECK_EQUAL(chart.lanes.size(), 4U);
        CHECK_EQUAL(chart.activeTransfers.at(15).level, 1);
    }
};

FORERUN_SUITE(RunChartTest)

} // namespace forerun::test

#include "run_chart_test.moc"
