#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_canvas.h"

namespace forerun::test {

class WorkflowViewTest : public QObject {
    Q_OBJECT

    static QPoint cardOf(const GraphCanvas& canvas, const std::string& task) {
        const GraphPicture& picture = *canvas.picture();
        const int vertex = picture.graph().vertexOf[picture.workload().graph->find(task).value()];
        return canvas.transform().map(toQPoint(picture.cards()[vertex].box.centre())).toPoint();
    }

private slots:
    void theSelectionIsSharedWithTheOtherViews() {
        Driver driver;
        driver.openDiamond();
        driver.press(Qt::Key_1, Qt::ControlModifier);
        auto& canvas = driver.named<GraphCanvas>("Workflow graph");
        QVERIFY(cardOf(canvas, "split").x() < cardOf(canvas, "left").x());
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, cardOf(canvas, "right"));
        VERIFY_CONTAINS(driver.inspector(), "slow node 0");
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.workspace.selection.name(), "join");
        driver.press(Qt::Key_4, Qt::ControlModifier);
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.workspace.selection.name(), "left");
    }

    void aLargeWorkflowOpensFoldedAndUnfoldsByKind() {
        Driver driver;
        driver.window.showView("workflow");
        driver.openExample("mosaic");
        auto& canvas = driver.the<GraphCanvas>();
        const auto cards = [&] { return canvas.picture()->graph().vertices.size(); };
        QCOMPARE(cards(), 6);
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, cardOf(canvas, "add"));
        driver.settle();
        QCOMPARE(cards(), 5 + 3);
        driver.clickTool("Fold by Kind");
        driver.clickTool("Fold by Kind");
        QCOMPARE(cards(), 583);
    }

    void aViewInMidPanLooksAsItWillAfterwards() {
        Driver driver;
        driver.window.showView("workflow");
        driver.openDiamond();
        auto& canvas = driver.the<GraphCanvas>();
        turnWheel(&canvas, cardOf(canvas, "split"), 4);
        QTest::mousePress(&canvas, Qt::MiddleButton, {}, {700, 20});
        driver.settle();
        QTest::mouseMove(&canvas, {200, 60});
        const QPoint inside = cardOf(canvas, "join") + QPoint(60, 0);
        const QColor during = canvas.grab().toImage().pixelColor(inside);
        QTest::mouseRelease(&canvas, Qt::MiddleButton, {}, {200, 60});
        QVERIFY(during.isValid() && during != canvas.palette().base().color());
        QCOMPARE(during, canvas.grab().toImage().pixelColor(inside));
    }

    void zoomingKeepsThePointUnderThePointer() {
        Driver driver;
        driver.window.showView("workflow");
        driver.openDiamond();
        auto& canvas = driver.the<GraphCanvas>();
        const QPoint split = cardOf(canvas, "split");
        const QPoint join = cardOf(canvas, "join");
        turnWheel(&canvas, split, 2);
        QVERIFY((cardOf(canvas, "split") - split).manhattanLength() <= 2);
        QVERIFY(cardOf(canvas, "join").x() > join.x() + 100);
        drag(&canvas, {20, 20}, {60, 50}, Qt::MiddleButton);
        QVERIFY((cardOf(canvas, "split") - split - QPoint(40, 30)).manhattanLength() <= 2);
        driver.clickTool("Show All");
        QCOMPARE(cardOf(canvas, "join"), join);
    }
};

FORERUN_SUITE(WorkflowViewTest)

} // namespace forerun::test

#include "workflow_view_test.moc"
