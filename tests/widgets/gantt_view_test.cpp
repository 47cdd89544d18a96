#include "core/base/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/appearance.h"
#include "widgets/common/gantt/legend_bar.h"
#include "widgets/common/gantt/overview_strip.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/gantt/gantt_view.h"

#include <QLabel>
#include <QToolTip>
#include <QXmlStreamReader>

namespace forerun::test {

class GanttViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> driver_;

    GanttCanvas& canvas() const { return driver_->named<GanttCanvas>("Gantt chart"); }
    Interval shown() const { return driver_->the<GanttView>().board().timeWindow().shown(); }
    QString selected() const { return qt(driver_->workspace.selection.name()); }

    Box barOf(const std::string& task) const {
        const GanttScene scene = canvas().scene();
        return scene.boxOf(scene.chart.barsOf[scene.chart.graph->find(task).value()].front());
    }
    QPoint middleOf(const std::string& task) const {
        return toQPoint(barOf(task).centre()).toPoint();
    }
    void click(QPoint point) const {
        QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {}, point);
    }

    // Near the top right corner, clear of the label.
    QColor paintedOn(const std::string& task) const {
        const Box box = barOf(task);
        return canvas().viewport()->grab().toImage().pixelColor(qRound(box.right()) - 8,
                                                                qRound(box.y) + 5);
    }

private slots:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->openDiamond();
        driver_->choose("Algorithm", "heft");
    }
    void cleanup() { driver_.reset(); }

    void barsStandAtTheirTimesInTheirKindsColours() {
        const TimeScale scale = canvas().scene().scale();
        QVERIFY(std::abs(barOf("right").x - scale.x(12)) <= 1);
        QVERIFY(std::abs(barOf("right").right() - scale.x(32)) <= 1);
        QCOMPARE(barOf("split").y, barOf("join").y);
        QVERIFY(barOf("right").y > barOf("left").y);
        QCOMPARE(paintedOn("left"), toQColor(kindColour(KindId(1))));
        QCOMPARE(paintedOn("right"), paintedOn("left"));
        QVERIFY(paintedOn("split") != paintedOn("left"));
    }

    void aClickSelectsAndSaysWhyTheTaskStartsThen() {
        click(middleOf("join"));
        QCOMPARE(selected(), "join");
        VERIFY_CONTAINS(driver_->inspector(), "waits for the data of right, which takes 1 s");
        click(middleOf("left"));
        VERIFY_CONTAINS(driver_->inspector(), "as soon as split has ended");
        VERIFY_CONTAINS(driver_->inspector(), "Slack\n3 s");
        click({middleOf("split").x(), middleOf("right").y()});
        QCOMPARE(selected(), "");
    }

    void aSelectedTasksTransferIsDrawn() {
        const auto transferPixels = [&] {
            const QImage image = canvas()
                                     .viewport()
                                     ->grab(toQRect(canvas().scene().frame.plot()).toRect())
                                     .toImage();
            int count = 0;
            for (int i = 0; i < image.width() * image.height(); ++i) {
                count += image.pixelColor(i % image.width(), i / image.width()) ==
                                 toQColor(ChartTheme::light().transfer)
                             ? 1
                             : 0;
            }
            return count;
        };
        QCOMPARE(transferPixels(), 0);
        click(middleOf("right"));
        QVERIFY(transferPixels() > 20);
    }

    void theWheelZoomsAroundThePointer() {
        const QPoint pointer = middleOf("left");
        const double under = canvas().scene().scale().time(pointer.x());
        const double before = shown().length();
        turnWheel(canvas().viewport(), pointer, 4);
        QVERIFY(shown().length() < before / 2);
        QCOMPARE(canvas().scene().scale().time(pointer.x()), under);
        turnWheel(canvas().viewport(), pointer, -40);
        QCOMPARE(shown().length(), before);
    }

    void draggingPansAndDoesNotSelect() {
        driver_->clickTool("Zoom In");
        const double start = shown().start;
        const double secondsPerPixel = 1 / canvas().scene().scale().pixelsPerSecond();
        drag(canvas().viewport(), middleOf("left"), middleOf("left") - QPoint(100, 0));
        QCOMPARE(shown().start, start + (100 * secondsPerPixel));
        QCOMPARE(selected(), "");
        driver_->clickTool("Show All");
        QCOMPARE(shown().start, 0);
    }

    void theOverviewChoosesAndMovesTheWindow() {
        auto& overview = driver_->named<OverviewStrip>("Overview");
        const auto at = [&](double time) { return QPoint(qRound(overview.scale().x(time)), 15); };
        drag(&overview, at(10), at(20));
        QVERIFY(std::abs(shown().start - 10) < 0.1 && std::abs(shown().end - 20) < 0.1);
        drag(&overview, at(15), at(25));
        QVERIFY(std::abs(shown().start - 20) < 0.2 && std::abs(shown().end - 30) < 0.2);
    }

    void theKeyboardWalksAndZooms() {
        canvas().setFocus();
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Up,
                                  Qt::Key_Right, Qt::Key_Escape}) {
            driver_->press(key);
            visited += selected();
        }
        QCOMPARE(visited, QStringList({"split", "left", "right", "left", "join", ""}));
        const double before = shown().length();
        driver_->press(Qt::Key_Plus);
        QCOMPARE(shown().length(), before / 2);
    }

    void aToolTipDescribesTheBar() {
        QHelpEvent event(QEvent::ToolTip, middleOf("right"),
                         canvas().viewport()->mapToGlobal(middleOf("right")));
        QApplication::sendEvent(canvas().viewport(), &event);
        VERIFY_CONTAINS(QToolTip::text(), "slow node 0");
        VERIFY_CONTAINS(QToolTip::text(), "12 s");
    }

    void searchFadesTheRestAndEnterSelects() {
        const QColor split = paintedOn("split");
        const QColor right = paintedOn("right");
        canvas().setFocus();
        driver_->press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "WORK");
        QVERIFY(paintedOn("split") != split);
        QCOMPARE(paintedOn("right"), right);
        driver_->press(Qt::Key_Return);
        QCOMPARE(selected(), "left");
        driver_->press(Qt::Key_Return);
        QCOMPARE(selected(), "right");
    }

    void theCriticalPathLeavesOutTheTaskWithSlack() {
        const QColor work = paintedOn("right");
        driver_->clickTool("Critical Path");
        QCOMPARE(paintedOn("right"), work);
        QVERIFY(paintedOn("left") != work);
    }

    void theLegendPicksOutAKind() {
        auto& bar = driver_->named<LegendBar>("Legend");
        const QColor split = paintedOn("split");
        QCOMPARE(bar.legend().items.front().text, "work ×2");
        QTest::mouseClick(&bar, Qt::LeftButton, {},
                          toQPoint(bar.legend().items.front().box.centre()).toPoint());
        QCOMPARE(selected(), "work");
        QVERIFY(paintedOn("split") != split);
    }

    void rowsFoldByClickAndByKey() {
        driver_->openExample("mosaic");
        const auto rows = [&] { return canvas().scene().visibleRows(); };
        QCOMPARE(rows().size(), 3 + 6); // Its pool has three clusters with six nodes in all.
        click({30, qRound(canvas().scene().y(rows()[1].top)) + 5});
        QVERIFY(rows()[1].folded);
        click({30, qRound(canvas().scene().y(0)) + 5});
        QCOMPARE(rows().size(), 3 + 5);
        driver_->press(Qt::Key_1);
        QCOMPARE(rows().size(), 3);
        driver_->press(Qt::Key_3);
        QVERIFY(rows().size() == 9 && std::ranges::none_of(rows(), &GanttRow::folded));
    }

    void twoPlansShareOneAxis() {
        driver_->open(
            {driver_->write("one.yaml", "{name: one, clusters: [{name: only, nodes: 1}]}")});
        driver_->choose("Pool", "two");
        driver_->choose("Compare with", "Against pool one");
        const auto& second = driver_->named<GanttCanvas>("Gantt chart of the second plan");
        QCOMPARE(second.chart()->timeline.end, 90); // All four tasks in a row.
        QCOMPARE(second.scene().scale().x(38), canvas().scene().scale().x(38));
        QVERIFY(shown().end >= 90);
        const auto labels = driver_->window.findChildren<QLabel*>();
        QVERIFY(std::ranges::count(labels, "HEFT on one: 90 s, 137% longer", &QLabel::text) == 1);
    }

    void theChartExportsAsSvgPngAndCsv() {
        for (const char* name : {"plan.svg", "plan.png", "plan.csv"}) {
            driver_->the<GanttView>().board().exportTo(qt(driver_->scratch.path(name).string()));
            driver_->settle();
        }
        QXmlStreamReader svg(
            QByteArray::fromStdString(readFile(driver_->scratch.path("plan.svg"))));
        QStringList texts;
        while (!svg.atEnd()) {
            texts +=
                svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        }
        QVERIFY(!svg.hasError() && texts.contains("right") && texts.contains("fast"));
        QCOMPARE(QImage(qt(driver_->scratch.path("plan.png").string())).width(), 2400);
        VERIFY_CONTAINS(qt(readFile(driver_->scratch.path("plan.csv"))),
                        "task,right,work,slow,0,1,12,32,");

        driver_->the<GanttView>().board().exportTo(
            qt(driver_->scratch.path("absent/plan.svg").string()));
        driver_->settle();
        VERIFY_CONTAINS(qt(driver_->problems().at(0).text()), "cannot write");
    }

    // Whatever is folded at this zoom, a core that is busy throughout shows no hole.
    void aThousandNarrowBarsFillTheirLane() {
        driver_->open(
            {driver_->write("many.yaml",
                            "tasks: [{id: t, foreach: {i: 1..5000}, time: '1 + mod(i, 7)'}]"),
             driver_->write("one.yaml", "clusters: [{name: only, nodes: 1}]")});
        const GanttScene scene = canvas().scene();
        const QImage image = canvas().viewport()->grab().toImage();
        for (int x = qRound(scene.scale().x(0)); x < scene.scale().x(scene.chart.timeline.end) - 1;
             ++x) {
            QCOMPARE(image.pixelColor(x, middleOf("t[1]").y()), toQColor(kindColour(KindId(0))));
        }
    }
};

FORERUN_SUITE(GanttViewTest)

} // namespace forerun::test

#include "gantt_view_test.moc"
