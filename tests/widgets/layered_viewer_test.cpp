// Looking at a layered model, and editing it.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/models/layered/layered_viewer.h"
#include <QDoubleSpinBox>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTextBlock>

namespace forerun::test {

class LayeredViewerTest : public QObject {
    Q_OBJECT

private slots:
    void anEditIsCheckedKeptAndUndone() {
        Driver user;
        user.open({user.write(
            "m.pace",
            "application a { run s with even }\nsubtask s { time 8s }\nhardware h { cores 8 }")});
        user.window.showView("models");
        user.settle();
        const auto headline = [&] { return user.named<QLabel>("Prediction").text(); };
        VERIFY_CONTAINS(headline(), "a takes 1 s");
        auto& text = user.named<QPlainTextEdit>("Model text");
        text.moveCursor(QTextCursor::End);
        QTest::keyClicks(&text, "; swap even = eech");
        QTRY_COMPARE(text.extraSelections().size(), 1);
        VERIFY_CONTAINS(user.named<QLabel>("Fault").text(), "Line 3");
        QTest::keyClicks(&text, "\b\b\bach");
        QTRY_VERIFY(headline().contains("a takes 8 s"));
        QVERIFY(text.extraSelections().isEmpty());
        user.workspace.document.history().undo();
        QTRY_VERIFY(!text.toPlainText().contains("swap"));

        auto& diagram = user.named<QGraphicsView>("Layers");
        for (const QGraphicsItem* item : diagram.items()) {
            if (item->data(0) == 2U) {
                QTest::mouseClick(diagram.viewport(), Qt::LeftButton, {},
                                  diagram.mapFromScene(item->sceneBoundingRect().center()));
            }
        }
        VERIFY_CONTAINS(text.textCursor().block().text(), "template even");
        QVERIFY(text.isReadOnly());
    }

    void aTasksDetailsTellItsImplementation() {
        Driver user;
        user.open({user.write("w.yaml", "tasks: [{id: t, implementations: {slow: {time: 9, "
                                        "command: crawl}, quick: {time: 2, command: dash}}}]")});
        user.workspace.selection.selectAll(Selection::Type::Task, {"t"});
        user.settle();
        VERIFY_CONTAINS(user.inspector(), "Done by\nquick");
        VERIFY_CONTAINS(user.inspector(), "dash");
    }

    void everyPageFollowsTheChoices() {
        Driver user;
        user.open({qt(examplePath("layered/heat.pace").string())});
        user.window.showView("models");
        user.settle();
        const auto turnTo = [&](int page) {
            user.named<QTabWidget>("Pictures").setCurrentIndex(page);
            user.settle();
        };
        user.choose("Implementation", "sweeps");
        turnTo(1);
        QCOMPARE(user.named<GanttCanvas>("Predicted trace").chart()->lanes.size(), 8U);
        user.the<LayeredViewer>().exportTrace(qt(user.scratch.path("t.json").string()));
        user.settle();
        CHECK_CONTAINS(readFile(user.scratch.path("t.json")), "rank 7");
        turnTo(2);
        const PlotData split = user.named<Plot>("Time Split").shown();
        CHECK_NEAR(split.bands.at(0).high.front(), 1, 1e-9);
        CHECK_NEAR(split.bands.at(2).high.back(), 1, 1e-9);
        QVERIFY(split.bands.at(0).high.back() < 0.2);
        turnTo(3);
        // On one rank, the sweeps need half the steps.
        CHECK_NEAR(user.named<Plot>("Speed-up").shown().lines.at(0).y.front(), 0.5, 1e-9);
        turnTo(4);
        const PlotData map = user.named<Plot>("Choices").shown();
        QVERIFY(std::ranges::none_of(map.points,
                                     [](const PlotPoints& wins) { return wins.points.empty(); }));
    }
};

FORERUN_SUITE(LayeredViewerTest)

} // namespace forerun::test

#include "layered_viewer_test.moc"
