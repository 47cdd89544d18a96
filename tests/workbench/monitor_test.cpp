// Real runs, watched in the window.
#include "core/execution/launch/prepare.h"
#include "tests/support/suite.h"
#include "tests/workbench/runs.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/dag/graph_canvas.h"
#include "widgets/document/runs/rehearsal_cache.h"
#include "widgets/document/workflow_edits.h"
#include "widgets/monitor/log_tail.h"

#include <QListWidget>
#include <QTabWidget>
#include <QToolButton>

#include <csignal>

namespace forerun::test {
namespace {

// `flaky` fails once, and `broken` until the file "mended" exists.
constexpr std::string_view failing =
    "name: failing\n"
    "tasks:\n"
    "  - {id: flaky, time: 1, retries: 1, command: 'if [ -e tried ]; then echo second; "
    "else touch tried; echo stumbled; exit 4; fi'}\n"
    "  - {id: broken, time: 1, after: flaky, command: '[ -e mended ] || { echo no index; exit 3; "
    "}'}\n"
    "  - {id: child, time: 1, after: broken, command: 'true'}\n";

StateCounts statesOfCard(const RunDriver& driver, const QString& name) {
    const auto& canvas = driver.named<GraphCanvas>("Workflow graph");
    const auto& cards = canvas.picture()->cards();
    return canvas.graphStyle().states.at(std::ranges::find(cards, name, &GraphPicture::Card::name) -
                                         cards.begin());
}

std::filesystem::path launchedElsewhere(const Project& project) {
    Warnings warnings;
    return launchRun(
        prepareRun(project.workflows.active(), *project.models, project.pool(), {}, warnings));
}

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT

private slots:
    void aViolationIsListedAndLeadsToItsTask() {
        // It is overdue only after its first sample, in which starting a shell can pass for I/O.
        const Workdir folder;
        RunDriver driver(
            folder.workflow("name: slow\ntasks: [{id: hung, time: 1s, command: sleep 300}]"));
        driver.runAndAgree();
        QVERIFY(driver.reaches("hung", TaskState::Running));
        driver.named<QTabWidget>("Figures and output").setCurrentIndex(2);
        auto& list = driver.named<QListWidget>("Violations");
        QVERIFY(eventually(
            [&] { return list.count() == 1 && list.item(0)->text().startsWith("hung, since"); }));
        VERIFY_CONTAINS(list.item(0)->text(), "waiting. It has run");
        VERIFY_CONTAINS(driver.headline(), "violated contracts: 1");
        list.setCurrentRow(0);
        QCOMPARE(driver.workspace.selection.name(), "hung");
    }

    void aLiveRunShowsInEveryView() {
        const Workdir folder;
        RunDriver driver(folder.workflow(gated));
        driver.runAndAgree();
        QVERIFY(driver.reaches("held", TaskState::Running));
        VERIFY_CONTAINS(driver.headline(), " left · in 90% of cases");
        VERIFY_CONTAINS(driver.headline(), "1 of 4 finished");
        auto& actual = driver.named<GanttCanvas>("Gantt chart of the run");
        QVERIFY(actual.scene().emphasis.now == driver.shown()->run.now);
        QCOMPARE(actual.chart()->timeline.attempts.back().ending, Ending::NotYet);
        QCOMPARE(driver.named<GanttCanvas>("Gantt chart to compare with")
                     .chart()
                     ->timeline.attempts.size(),
                 4U);

        QTest::mouseClick(&driver.named<QToolButton>("1 running"), Qt::LeftButton);
        QCOMPARE(driver.workspace.selection.name(), "held");
        QVERIFY(eventually([&] { return driver.output() == "<b>waiting\n"; }));
        VERIFY_CONTAINS(driver.inspector(), "Attempt 1 of 1\nOutcome\nrunning");

        driver.window.showView("workflow");
        driver.settle();
        driver.clickTool("Fold by Kind");
        QVERIFY(WorkflowEdits(driver.workspace).rename("first", "renamed"));
        driver.settle();
        QCOMPARE(statesOfCard(driver, "renamed").total(), 0U);
        QCOMPARE(statesOfCard(driver, "held").of(TaskState::Running), 1U);
        QCOMPARE(statesOfCard(driver, "last").of(TaskState::Pending), 2U);

        driver.window.showView("monitor");
        driver.workspace.selection.select(Selection::Type::Task, "held");
        folder.write("go", "");
        QVERIFY(eventually([&] { return driver.output() == "<b>waiting\nreleased\n"; }));
        QVERIFY(driver.reaches(RunState::Finished));
        VERIFY_CONTAINS(driver.headline(), "Run finished in");
        driver.named<QTabWidget>("Figures and output").setCurrentIndex(0);
        QCOMPARE(driver.cell(0, 1), "4 of 4");
    }

    void failuresAndRetriesShowTheirCausesAndCanBeResumed() {
        const Workdir folder;
        RunDriver driver(folder.workflow(failing));
        driver.runAndAgree();
        QVERIFY(driver.reaches(RunState::Failed));
        auto& list = driver.named<QListWidget>("Failures");
        QCOMPARE(list.count(), 2);
        VERIFY_CONTAINS(list.item(0)->text(), "no index");
        VERIFY_CONTAINS(list.item(1)->text(), "stumbled");

        auto& canvas = driver.named<GanttCanvas>("Gantt chart of the run");
        canvas.setFocus();
        driver.workspace.selection.select(Selection::Type::Task, "flaky");
        driver.settle();
        QCOMPARE(driver.output(), "second\n");
        driver.choose("Attempt", "Attempt 1");
        QCOMPARE(driver.output(), "stumbled\n");
        VERIFY_CONTAINS(driver.inspector(), "Attempt 1 of 2\nOutcome\nfailed");

        folder.write("mended", "");
        driver.clickTool("Res&ume");
        QVERIFY(!driver.asksToReview());
        QVERIFY(driver.reaches(RunState::Finished));
    }

    void cancellingAsksFirst() {
        const Workdir folder;
        RunDriver driver(folder.workflow(gated));
        driver.runAndAgree();
        QVERIFY(driver.reaches("held", TaskState::Running));
        driver.shortcut(Qt::Key_Period);
        answerNotice(driver, "Keep Running");
        QVERIFY(!std::filesystem::exists(driver.shown()->run.folder.cancelRequest()));
        driver.shortcut(Qt::Key_Period);
        answerNotice(driver, "Stop the Tasks");
        QVERIFY(driver.reaches(RunState::Cancelled));
        QCOMPARE(folder.read("ran"), "first one\nheld\n");
    }

    void theRunOutlivesItsWindowAndItsRunner() {
        const Workdir folder;
        const QString file = folder.workflow(gated);
        {
            RunDriver first(file);
            first.runAndAgree();
            QVERIFY(first.reaches("held", TaskState::Running));
        }
        RunDriver driver(file);
        QVERIFY(driver.reaches(RunState::Running));
        VERIFY_CONTAINS(driver.headline(), " left");
        ::kill(driver.shown()->run.runnerPid.value(), SIGKILL);
        QVERIFY(driver.reaches(RunState::Interrupted));
        driver.window.showView("monitor");
        VERIFY_CONTAINS(driver.headline(), "Run interrupted");
        driver.clickTool("Res&ume");
        folder.write("go", "");
        QVERIFY(driver.reaches(RunState::Finished));
        QCOMPARE(folder.read("ran"), "first one\nheld\nlast\nlast\n");
    }

    void runsFromElsewhereAppearAndCanBeCompared() {
        const Workdir folder;
        RunDriver driver(folder.workflow(gated));
        driver.window.showView("monitor");
        const Project project = driver.workspace.document.project();
        folder.write("go", "");
        const auto earlier = launchedElsewhere(project);
        QVERIFY(driver.reaches(RunState::Finished));
        QVERIFY(eventually([&] { return !openRun(earlier).runnerPid; }));
        std::filesystem::remove(folder.path("go"));
        const auto later = launchedElsewhere(project);
        QVERIFY(driver.reaches("held", TaskState::Running));
        QCOMPARE(driver.shown()->run.folder.root, later);

        auto& box = driver.named<QComboBox>("Compare the run with");
        QTest::keyClick(&box, Qt::Key_Down);
        driver.settle();
        QCOMPARE(driver.workspace.monitor.compared()->run.folder.root, earlier);
        QCOMPARE(driver.named<GanttCanvas>("Gantt chart to compare with").chart(),
                 driver.workspace.monitor.compared()->actual);
        QCOMPARE(driver.cell(3, 0) + driver.cell(3, 1) + driver.cell(3, 2), "last0 of 2–");
        VERIFY_CONTAINS(driver.cell(3, 3), "s");
    }

    void aRunsFolderOpensByItselfAndItsLossIsTold() {
        const Workdir folder;
        const auto run =
            launchedElsewhere(RunDriver(folder.workflow(failing)).workspace.document.project());
        RunDriver driver(qt(run.string()));
        QVERIFY(driver.reaches(RunState::Failed));
        VERIFY_CONTAINS(driver.headline(), "Run failed");
        driver.clickTool("Res&ume");
        QVERIFY(driver.asksToReview()); // Its commands were never agreed to.
        driver.the<LaunchDialog>().reject();
        QVERIFY(eventually([&] { return !openRun(run).runnerPid; }));
        std::filesystem::remove_all(run);
        QVERIFY(
            eventually([&] { return driver.workspace.monitor.follower().problem().has_value(); }));
        QVERIFY(driver.shown() == nullptr);
    }

    void aRehearsalLeavesNoTraceAndSaysWhatItIs() {
        const Workdir folder;
        RunDriver driver(folder.workflow(gated));
        const auto actions = driver.window.findChildren<QAction*>();
        for (int round = 0; round < 7; ++round) {
            (*std::ranges::find(actions, "Instant Speed", &QAction::text))->trigger();
            driver.settle();
            QVERIFY(driver.reaches(RunState::Finished));
        }
        VERIFY_CONTAINS(driver.headline(), "Rehearsal finished in");
        VERIFY_CONTAINS(driver.inspector(), "Rehearsal");
        QCOMPARE(
            QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList{"w.yaml"});
        QCOMPARE(rehearsalsOf({"gated", folder.path().parent_path()}).size(), 5U);
        QVERIFY(driver.recordSets() == 0 && !driver.window.isWindowModified());
    }

    void theDeadlineIsEditedBesideTheParameters() {
        const Workdir folder;
        RunDriver driver(folder.workflow("tasks: [{id: a, time: 100, spread: 0.01}]"));
        driver.editCell("Parameters", 0, 1, "3min");
        VERIFY_CONTAINS(driver.headline(), "over 99% chance of meeting the deadline of 3 min");
        driver.editCell("Parameters", 0, 1, "soon");
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "deadline");
        driver.editCell("Parameters", 0, 1, "50s");
        VERIFY_CONTAINS(driver.headline(), "under 1% chance");
        driver.editCell("Parameters", 0, 1, "");
        QVERIFY(!driver.headline().contains("deadline"));
    }

    void aLogIsPlainAndBounded() {
        const Scratch scratch;
        QCOMPARE(
            tailOf(scratch.write("a", "\x1b[31mred\x1b[0m\r\n10%\r99%\n\a\u202e")).value().text,
            "red\n99%\n\\x07\\u202e");
        std::string lines;
        for (int line = 0; line < 100'000; ++line) {
            lines += "line " + std::to_string(line) + '\n';
        }
        const LogTail tail = tailOf(scratch.write("b", lines)).value();
        QCOMPARE(tail.text.toStdString(), lines.substr(tail.skippedBytes));
        QVERIFY(tail.text.startsWith("line ") &&
                std::cmp_less_equal(tail.text.size(), LogTail::mostBytes));
        QVERIFY(!tailOf(scratch.path("absent")) && !tailOf(scratch.path()));
    }
};

FORERUN_SUITE(MonitorTest)

} // namespace forerun::test

#include "monitor_test.moc"
