// The pages on queues, reservations, queries, forecasts, jobs and cost.
#include "tests/support/checks.h"
#include "tests/support/job_logs.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/gantt/pages/cost_page.h"
#include "widgets/gantt/pages/jobs_page.h"
#include "widgets/pools/pages/queue_page.h"
#include "widgets/pools/pages/select_page.h"
#include "widgets/pools/pages/series_page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace forerun::test {
namespace {

struct FourTasks : Driver {
    explicit FourTasks(const QString& view) {
        open({write("w.yaml", "tasks: [{id: t, time: 1h, foreach: {i: 1..4}}]"),
              write("p.yaml", "clusters: [{name: dear, nodes: 4, price: 10}, {name: cheap, nodes: "
                              "1, price: 1, local: true}]")});
        window.showView(view);
        settle();
    }

    double makespan() const { return workspace.forecaster.forecast()->plan.end(); }

    template <class Button>
    void click(const QString& name) const {
        QTest::mouseClick(&named<Button>(name), Qt::LeftButton);
        settle();
    }

    void type(const QString& field, const QString& text) const {
        auto& line = named<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        press(Qt::Key_Backspace);
        QTest::keyClicks(&line, text);
        press(Qt::Key_Return);
    }
};

} // namespace

class SharingPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aLogAloneOpensOnItsWaits() {
        Driver driver;
        driver.open({driver.write("jobs.swf", swfOf(randomJobs(1, 500)))});
        const QString small = driver.the<QueuePage>().text();
        VERIFY_CONTAINS(small, "Such a job starts within");
        QVERIFY(driver.named<Plot>("Waits and their bound").shown().points.at(0).points.size() >
                400);
        QVERIFY(driver.named<Plot>("Coverage").shown().lines.back().y.back() > 0.9);
        const PlotLine median = driver.named<Plot>("Wait against job size").shown().lines.at(0);
        QVERIFY(median.x.back() == 64 && median.y.back() > 2 * median.y.front());
        driver.named<QSpinBox>("Cores").setValue(64);
        driver.settle();
        QVERIFY(driver.the<QueuePage>().text() != small);
    }

    void aClusterTakesItsWaitsFromALogOrFromTheUser() {
        FourTasks driver("queues");
        VERIFY_CONTAINS(driver.the<QueuePage>().text(), "No wait is known");
        driver.type("Usual wait", "30min");
        CHECK_EQUAL(driver.makespan(), 5400);
        driver.open({driver.write("jobs.swf", swfOf(randomJobs(1, 500)))});
        driver.choose("Log", "jobs");
        QVERIFY(driver.makespan() > 3600 && driver.makespan() < 4500);
        driver.workspace.document.history().undo();
        driver.settle();
        CHECK_EQUAL(driver.makespan(), 5400);
    }

    void reservationsAreEditedInTheirTable() {
        FourTasks driver("reservations");
        driver.clickTool("Add Reservation");
        driver.editCell("Reservations", 0, 2, "3");
        driver.editCell("Reservations", 0, 4, "2h");
        driver.editCell("Reservations", 0, 2, "9");
        CHECK_CONTAINS(driver.problems().back().problem, "'nodes'");
        const auto held = [&] {
            return driver.workspace.document.project().pool().clusters[ClusterId(0)].reservations;
        };
        QVERIFY(held() == (std::vector<Reservation>{{.nodes = 3, .start = 7200, .length = 3600}}));
        driver.clickTool("Remove Reservation");
        QVERIFY(held().empty());
    }

    void aQueryIsAnsweredAsItIsTyped() {
        FourTasks driver("select");
        auto& editor = driver.named<QPlainTextEdit>("Query");
        const auto answerTo = [&](const QString& keys) {
            editor.clear();
            QTest::keyClicks(&editor, keys);
            driver.settle();
            return driver.the<SelectPage>().text().toStdString();
        };
        CHECK_CONTAINS(answerTo("ClusterOf(n)[2] { n = [Prize > 5] }"), "Price");
        QCOMPARE(editor.extraSelections().at(0).cursor.selectedText(), "Prize");
        CHECK_CONTAINS(answerTo("ClusterOf(n)[2] { n = [Price < 5] }"), "can have at most 1");
        QCOMPARE(driver.named<QTableView>("Matches").model()->index(0, 0).data(), "✓ cheap");
        CHECK_CONTAINS(answerTo("ClusterOf(n)[2] { n = [Price > 5] }"), "The best grid is 2 dear");
        driver.click<QPushButton>("Plan on This");
        CHECK_EQUAL(driver.makespan(), 7200);
        driver.click<QPushButton>("Plan on All");
        CHECK_EQUAL(driver.makespan(), 3600);
        driver.click<QPushButton>("Derive");
        VERIFY_CONTAINS(driver.the<SelectPage>().text(), "The best grid is 4 dear");
    }

    void measurementsChangeThePlanAndProbesAddToThem() {
        FourTasks driver("forecasts");
        VERIFY_CONTAINS(driver.the<SeriesPage>().text(), "Nothing has been measured");
        driver.open({driver.write("busy.csv", "time,cluster,load\n1,dear,0.5\n2,dear,0.5\n")});
        CHECK_EQUAL(driver.makespan(), 7200);
        CHECK_EQUAL(
            driver.named<Plot>("Measurements and forecasts").shown().points.at(0).points.size(),
            2U);
        driver.click<QPushButton>("Probe Now");
        driver.click<QPushButton>("Probe Now");
        const auto sets = driver.workspace.document.project().records.values();
        QVERIFY(sets.size() == 2 && sets.back()->records.size() == 2);
    }

    void aClickOnTheFrontierPicksThatPlan() {
        FourTasks driver("cost");
        auto& plot = driver.named<Plot>("Cost against time");
        const PlotPoint cheapest = plot.shown().points.at(0).points.back();
        QTest::mouseClick(plot.childAt(plot.pixelOf(cheapest.id).value()), Qt::LeftButton, {},
                          plot.pixelOf(cheapest.id).value());
        driver.settle();
        CHECK_EQUAL(driver.makespan(), 4 * 3600);
        QCOMPARE(driver.named<QLineEdit>("Cost at most").text(), "4");
        driver.type("Cost at most", "2");
        CHECK_CONTAINS(driver.problems().back().problem, "no plan was found that costs at most 2");
        driver.type("Cost at most", "");
        CHECK_EQUAL(driver.makespan(), 3600);
    }

    void theWaysThroughAQueueCanBeSwitched() {
        Driver driver;
        driver.openExample("screening");
        driver.window.showView("jobs");
        driver.settle();
        VERIFY_CONTAINS(driver.the<JobsPage>().text(), "sooner");
        const double packed = driver.workspace.forecaster.forecast()->plan.end();
        driver.named<QCheckBox>("Reserve").click();
        driver.settle();
        QVERIFY(driver.workspace.forecaster.forecast()->plan.end() < packed);
        QCOMPARE(driver.named<QTableView>("What the plan holds").model()->index(0, 0).data(),
                 "slot to reserve");
    }
};

FORERUN_SUITE(SharingPagesTest)

} // namespace forerun::test

#include "sharing_pages_test.moc"
