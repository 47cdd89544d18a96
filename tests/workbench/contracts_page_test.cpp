// The Monitor view's page of contracts, and the demonstration.
#include "tests/support/suite.h"
#include "tests/support/written_run.h"
#include "tests/workbench/runs.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/monitor/contracts/contracts_page.h"
#include "widgets/monitor/contracts/heat_strips.h"
#include "widgets/monitor/monitor_view.h"

#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QStandardPaths>
#include <QTabBar>
#include <QToolButton>

#include <sched.h>

namespace forerun::test {
namespace {

/// 200 s, in which rank 1 of `solve` is slowed from 60 to 100 and `quiet` is silent from 20 to 150.
struct TroubledRun : WrittenRun {
    TroubledRun()
        : WrittenRun("contracts: [{task: solve, iteration: 20ms}]\n"
                     "tasks: [{id: solve, time: 200, cores: 2, command: 'true'},\n"
                     "        {id: quiet, time: 200, command: 'true'},\n"
                     "        {id: '=<b>', time: 200, command: 'true'}]",
                     4, 200) {
        for (const int task : {0, 1, 2}) {
            start(task, 0);
        }
        goOn(0, 60, {.ranks = 2, .jitter = 0.1});
        goOn(0, 40, {.ranks = 2, .slowdown = 3});
        goOn(0, 100, {.ranks = 2, .jitter = 0.1});
        goOn(1, 20);
        goOn(1, 130, {.isSilent = true});
        goOn(1, 50);
        goOn(2, 200);
        add(Violation{63, attemptOf(0), {Clause::Rate, Cause::CpuContention, "It waits.", {1}}});
        add(Recovery{105, attemptOf(0), Cause::CpuContention});
    }

    void endAll() {
        for (const int task : {0, 1, 2}) {
            end(task, 200);
        }
        finish(200);
    }
};

class PageDriver : public RunDriver {
public:
    explicit PageDriver(const WrittenRun& run) : RunDriver(qt(run.folder().string())) {
        auto& tabs = named<QTabBar>("Page of the monitor");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        settle();
    }

    Playhead& playhead() const { return the<ContractsPage>().playhead(); }
    HeatStrips& strips() const { return the<HeatStrips>(); }
    QString label(const QString& name) const { return named<QLabel>(name).text(); }
    QString current() const { return label("Stream on show") + ": " + label("Standing"); }
    void scrubTo(double share) const {
        auto& slider = named<QSlider>("Time on show");
        slider.setValue(qRound(share * slider.maximum()));
    }
    const PlotData& plot(const QString& name) const { return named<Plot>(name).shown(); }
};

std::vector<int> coresOf(int thread) {
    cpu_set_t allowed{};
    ::sched_getaffinity(thread, sizeof allowed, &allowed);
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed)) {
            cores.push_back(core);
        }
    }
    return cores;
}

qsizetype ownThreadsOn(int core) {
    return std::ranges::count_if(
        QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
        [&](const QString& thread) { return coresOf(thread.toInt()) == std::vector{core}; });
}

double heightAt(const std::vector<double>& x, const std::vector<double>& y, double time) {
    return y.at(std::ranges::lower_bound(x, time) - x.begin());
}

} // namespace

class ContractsPageTest : public QObject {
    Q_OBJECT

private slots:
    void scrubbingShowsTheCulpritAgainstItsPromise() {
        TroubledRun run;
        run.endAll();
        const PageDriver driver(run);
        QCOMPARE(driver.current(), "solve, rank 1: was violated: CPU contention");
        driver.scrubTo(0.4);
        QCOMPARE(driver.label("Clock"), "Paused at 1 min 20 s");
        QCOMPARE(driver.current(), "solve, rank 1: violated: CPU contention");
        std::vector<Standing> order;
        for (const StreamState& row : driver.strips().scene().rows) {
            order.push_back(row.standing);
        }
        using enum Standing;
        QVERIFY((order == std::vector{Violated, Violated, HeldUp, NoData, Kept}));

        const PlotData& rate = driver.plot("Measured against promised");
        QCOMPARE(qRound(1e3 * heightAt(rate.lines[0].x, rate.lines[0].y, 80)), 20);
        QCOMPARE(qRound(1e3 * heightAt(rate.lines[1].x, rate.lines[1].y, 80)), 60);
        QCOMPARE(qRound(1e3 * heightAt(rate.bands[0].x, rate.bands[0].high, 80)), 30);
        const PlotLine& output = driver.plot("Contract output").lines.back();
        QVERIFY(heightAt(output.x, output.y, 80) < 0.01 && heightAt(output.x, output.y, 40) > 0.8);

        const PlotData& scatter = driver.plot("Signature");
        const auto far = std::ranges::find(scatter.points, "far", &PlotPoints::name)->points;
        QCOMPARE(far.size(), 20U);
        const auto reachOf = [&](int loop) {
            return std::ranges::max(scatter.lines[loop].y) -
                   std::ranges::min(scatter.lines[loop].y);
        };
        QCOMPARE(reachOf(1), 2 * reachOf(0));
        QPolygonF outer;
        for (std::size_t corner = 0; corner < scatter.lines[1].x.size(); ++corner) {
            outer << QPointF(scatter.lines[1].x[corner], scatter.lines[1].y[corner]);
        }
        QVERIFY(outer.containsPoint({0.9, 100}, Qt::OddEvenFill));
        QVERIFY(!outer.containsPoint({far.back().x, far.back().y}, Qt::OddEvenFill));
        driver.choose("Clause", "Cores");
        QVERIFY(driver.plot("Measured against promised").title.endsWith("Cores"));
    }

    void silenceShowsAsNoData() {
        TroubledRun run;
        run.endAll();
        PageDriver driver(run);
        driver.scrubTo(0.4);
        QTest::mouseClick(driver.strips().viewport(), Qt::LeftButton, {},
                          driver.strips().pixelOf(3, 10));
        QCOMPARE(driver.workspace.selection.name(), "quiet");
        QCOMPARE(driver.current(), "quiet: no data");
        const PlotData& output = driver.plot("Contract output");
        QVERIFY((output.shades.back().stretches == std::vector{std::pair(20.0, 150.0)}));
        QCOMPARE(
            std::ranges::count_if(output.lines.back().y, [](double y) { return std::isnan(y); }),
            1);
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.current(), "=<b>: kept");
        driver.workspace.selection.select(Selection::Type::Task, "solve");
        QCOMPARE(driver.label("Stream on show"), "solve, rank 1");
    }

    void aPastRunIsReplayed() {
        TroubledRun run;
        run.endAll();
        const PageDriver driver(run);
        driver.clickTool("Replay");
        QVERIFY(eventually([&] { return driver.playhead().time() > 0.1; }));
        driver.clickTool("Pause");
        const double paused = driver.playhead().time();
        QVERIFY(paused < 200 && driver.plot("Contract output").cursor == paused);
        driver.strips().setFocus();
        driver.press(Qt::Key_Plus);
        QVERIFY(driver.playhead().window().length() < 110);
        driver.choose("Speed of the replay", "1,000×");
        driver.strips().setFocus();
        driver.press(Qt::Key_P);
        QVERIFY(eventually([&] { return driver.label("Clock") == "End at 3 min 20 s"; }));
        QVERIFY(driver.plot("Contract output").x.most >= 200);
    }

    void zoomingIntoALongRunBringsBackItsDetail() {
        WrittenRun run("tasks: [{id: a, time: 1h, command: 'true'}]", 1, 0);
        run.start(0, 0);
        run.goOn(0, 3'000);
        run.end(0, 3'000);
        run.finish(3'000);
        const PageDriver driver(run);
        driver.scrubTo(0.3);
        driver.playhead().zoom(50, 900);
        const PlotData& output = driver.plot("Contract output");
        QVERIFY(output.lines.back().x.size() < 15);
        QVERIFY(eventually([&] { return output.lines.back().x.size() >= 60; }));
    }

    void aLiveRunStreamsUntilItIsPaused() {
        TroubledRun run;
        const PageDriver driver(run);
        VERIFY_CONTAINS(driver.label("Clock"), "Live");
        driver.clickTool("Pause");
        const double paused = driver.playhead().time();
        const Interval window = driver.playhead().window();
        run.goOn(2, 1, {.slowdown = 5});
        const StreamFeed& feed = driver.the<ContractsPage>().feed();
        QVERIFY(eventually([&] {
            return feed.content()->set.streams.back().rulings.back().isBad() &&
                   driver.playhead().end() > paused;
        }));
        QVERIFY(driver.playhead().time() == paused && driver.playhead().window() == window);
        driver.clickTool("Go to the Latest");
        QVERIFY(driver.playhead().time() > paused && driver.playhead().isMoving());
    }

    void aViolationLeadsFromTheGanttChartToItsRankAndBack() {
        TroubledRun run;
        run.endAll();
        RunDriver driver(qt(run.folder().string()));
        const auto activateFirstOf = [&](const QString& name) {
            auto& list = driver.named<QListWidget>(name);
            list.setFocus();
            list.setCurrentRow(0);
            driver.press(Qt::Key_Return);
        };
        activateFirstOf("Violations");
        QCOMPARE(driver.the<ContractsPage>().playhead().time(), 63.0);
        QCOMPARE(driver.named<QLabel>("Stream on show").text(), "solve, rank 1");
        activateFirstOf("Violations of contracts");
        const GanttScene scene = driver.named<GanttCanvas>("Gantt chart of the run").scene();
        QVERIFY(scene.emphasis.selected == TaskId(0));
        const Interval shown = driver.the<MonitorView>().board().timeWindow().shown();
        QVERIFY(shown.start > 0 && shown.start < 63 && shown.end > 105 && shown.end < 200);
    }

    void everyChartIsExported() {
        TroubledRun run;
        run.endAll();
        const PageDriver driver(run);
        const Workdir folder;
        const auto exported = [&](const QString& chart, const char* file) {
            driver.the<ContractsPage>().exportTo(chart, qt(folder.path(file).string()));
            driver.settle();
            return folder.read(file);
        };
        for (const char* chart :
             {"Heat strips", "Measured against promised", "Contract output", "Signature"}) {
            VERIFY_CONTAINS(exported(chart, "a.svg"), "solve, rank 1");
            exported(chart, "a.png");
            QVERIFY(QImage(qt(folder.path("a.png").string())).width() > 1000);
        }
        VERIFY_CONTAINS(exported("Heat strips", "a.csv"), "solve,1,1,79,80,0");
        VERIFY_CONTAINS(folder.read("a.csv"), "'=<b>");
        VERIFY_CONTAINS(exported("Measured against promised", "a.csv"), "measured,80,0.06");
    }

    void damagedContractsAreToldInPlace() {
        TroubledRun run;
        run.endAll();
        run.site.write("run/contracts.jsonl", "nonsense\n");
        const PageDriver driver(run);
        QVERIFY(driver.the<ContractsPage>().feed().problem() && !driver.strips().isVisible());
    }

    void oneClickRunsTheDemonstrationAndAnotherLoadsARank() {
        if (QStandardPaths::findExecutable("mpicc").isEmpty() || QThread::idealThreadCount() < 2) {
            SKIP_UNLESS_REQUIRED("it needs Open MPI and two cores");
        }
        const Scratch home;
        const QByteArray realHome = qgetenv("HOME");
        qputenv("HOME", home.path().c_str());
        const auto cleanUp = qScopeGuard([&] {
            qputenv("HOME", realHome);
            for (const auto& run : runsIn(home.path("forerun-examples/contracts"))) {
                cancelRun(run);
                awaitEnd(run);
            }
        });
        RunDriver driver(qt(home.write("w.yaml", gated).string()));
        driver.window.showView("monitor");
        const auto buttons = driver.window.findChildren<QToolButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, "Demonstrate Contracts", &QToolButton::text),
                          Qt::LeftButton);
        const StreamFeed& feed = driver.the<ContractsPage>().feed();
        QVERIFY(driver.reaches(RunState::Running));
        QVERIFY(eventually([&] {
            return !driver.shown()->isRunning() ||
                   (feed.content() && feed.content()->localRanks.size() == 2);
        }));
        QVERIFY2(driver.shown()->isRunning(), driver.shown()->failures.empty()
                                                  ? ""
                                                  : driver.shown()->failures[0].text().c_str());
        QVERIFY(!driver.asksToReview());

        const Stream last = feed.content()->set.streams.back();
        const int core = coresOf(last.pid).at(0);
        emit driver.the<HeatStrips>().chosen(last.id);
        QCOMPARE(ownThreadsOn(core), 0);
        answerNotice(driver, "Load the rank's core");
        VERIFY_CONTAINS(driver.named<QLabel>("Load").text(), "compete with rank 1");
        QVERIFY(eventually([&] { return ownThreadsOn(core) > 0; }));
        answerNotice(driver, "Lift the load");
        QVERIFY(eventually([&] { return ownThreadsOn(core) == 0; }));

        answerNotice(driver, "Load the rank's core");
        QVERIFY(eventually([&] { return ownThreadsOn(core) > 0; }));
        driver.window.showView("workflow");
        cancelRun(driver.shown()->run.folder.root);
        QVERIFY(eventually([&] { return ownThreadsOn(core) == 0; }));
    }
};

FORERUN_SUITE(ContractsPageTest)

} // namespace forerun::test

#include "contracts_page_test.moc"
