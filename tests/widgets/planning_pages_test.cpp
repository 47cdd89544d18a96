// Pinning, the search's drafts, and the pages beside the Gantt chart, driven as a user would.
#include "core/base/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/gantt/gantt_view.h"
#include "widgets/gantt/pages/summary_page.h"

#include <QPushButton>
#include <QTabBar>

namespace forerun::test {

class PlanningPagesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> driver_;

    const Forecast& forecast() const { return *driver_->workspace.forecaster.forecast(); }
    const Workflow& workflow() const {
        return *driver_->workspace.document.project().workflows.active();
    }
    GanttCanvas& canvas() const { return driver_->named<GanttCanvas>("Gantt chart"); }

    QPoint middleOf(const std::string& task) const {
        const GanttScene scene = canvas().scene();
        return toQPoint(
                   scene.boxOf(scene.chart.barsOf[*scene.chart.graph->find(task)].front()).centre())
            .toPoint();
    }
    QString clusterOf(const std::string& task) const {
        const Problem& problem = forecast().problem;
        return qt(
            problem.pool()
                .clusters[forecast().plan.placements[*problem.graph().find(task)]->place.cluster]
                .name);
    }
    void turnTo(int page) const {
        auto& tabs = driver_->named<QTabBar>("Pages of the schedule");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(page).center());
        driver_->settle();
    }
    QString answer() const {
        const QList<SummaryPage*> pages = driver_->window.findChildren<SummaryPage*>();
        return (*std::ranges::find_if(pages, &QWidget::isVisible))->text();
    }

private slots:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->openDiamond();
    }
    void cleanup() { driver_.reset(); }

    void draggingATaskPinsItUntilUndone() {
        QCOMPARE(clusterOf("left"), "fast");
        drag(canvas().viewport(), middleOf("left"), {middleOf("left").x(), middleOf("right").y()});
        driver_->settle();
        QCOMPARE(clusterOf("left"), "slow");
        VERIFY_CONTAINS(driver_->inspector(), "(pinned)");
        driver_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(clusterOf("left"), "fast");
        QVERIFY(workflow().pins.empty());
    }

    void theKeyboardPinsAndUnpins() {
        QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {}, middleOf("left"));
        driver_->press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(clusterOf("left"), "slow");
        driver_->press(Qt::Key_P);
        QCOMPARE(clusterOf("left"), "fast");
    }

    void aPinThatCannotHoldIsRefused() {
        driver_->open({driver_->write(
            "w.yaml", "tasks: [{id: a, time: {fast: 9}}, {id: b, time: {slow: 9}}]")});
        drag(canvas().viewport(), middleOf("a"), middleOf("b"));
        driver_->settle();
        QVERIFY(workflow().pins.empty());
        VERIFY_CONTAINS(qt(driver_->problems().front().problem), "cannot run on");
    }

    void cancellingASearchKeepsItsBestPlan() {
        driver_->open({driver_->write(
            "w.yaml", "tasks: [{id: t, time: 'sqrt(1000 + i^3)', foreach: {i: 1..5}}]")});
        Forecaster& forecaster = driver_->workspace.forecaster;
        forecaster.setEffort(1e9);
        QVERIFY(QTest::qWaitFor([&] { return forecaster.hasDraft(); }, 60'000));
        driver_->workspace.activity.cancelAll();
        QVERIFY(forecaster.state() == Forecaster::State::Ready);
        VERIFY_CONTAINS(driver_->headline(), "Finishes in");
    }

    void theDeadlineIsDraggedAcrossTheHistogram() {
        turnTo(1);
        auto& chart = driver_->named<SummaryChart>("Finish times");
        drag(chart.findChild<QAbstractScrollArea*>()->viewport(),
             chart.placeOf({forecast().finish->p95, 0.01}),
             chart.placeOf({forecast().finish->median, 0.01}));
        driver_->settle();
        QVERIFY(std::abs(forecast().chanceInTime.value() - 0.5) < 0.03);
        VERIFY_CONTAINS(answer(), qt(formatPercent(*forecast().chanceInTime)));
        const QString file = qt(driver_->scratch.path("finish.csv").string());
        chart.exportTo(file);
        VERIFY_CONTAINS(qt(readFile(toPath(file))),
                        QString("deadline,%1,").arg(*workflow().deadline));
    }

    void theNodesForADeadlineCanBeTaken() {
        turnTo(2);
        VERIFY_CONTAINS(answer(), "Enter a deadline");
        const auto type = [&](const QString& text) {
            auto& field = driver_->named<QLineEdit>("Finish within");
            field.setFocus();
            field.selectAll();
            QTest::keyClicks(&field, text);
            driver_->press(Qt::Key_Return);
        };
        type("10s");
        VERIFY_CONTAINS(answer(), "Out of reach");
        type("never");
        VERIFY_CONTAINS(answer(), "such as 2h");
        type("70s");
        VERIFY_CONTAINS(answer(), "Take 1 node of fast\n");
        QTest::mouseClick(&driver_->named<QPushButton>("Use these nodes"), Qt::LeftButton);
        driver_->settle();
        QCOMPARE(forecast().plan.end(), 45);
    }

    void algorithmsStandAgainstTheBound() {
        turnTo(3);
        const auto& content = driver_->named<SummaryChart>("Algorithms").content();
        QCOMPARE(content.bars.size(), algorithms().size());
        QCOMPARE(content.bars.front().value, 38);
        QCOMPARE(content.rules.front().at, forecast().lowerBound);
    }

    void aClickOnAStepSelectsItsKind() {
        turnTo(4);
        VERIFY_CONTAINS(answer(), "work matters most");
        auto& chart = driver_->named<SummaryChart>("Gain by kind");
        QTest::mouseClick(chart.findChild<QAbstractScrollArea*>()->viewport(), Qt::LeftButton, {},
                          chart.placeOf({1, 0}));
        QCOMPARE(qt(driver_->workspace.selection.name()), "work");
    }
};

FORERUN_SUITE(PlanningPagesTest)

} // namespace forerun::test

#include "planning_pages_test.moc"
