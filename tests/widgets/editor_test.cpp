// Drawing and editing a workflow with the mouse and the keyboard.
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/model_curve.h"
#include "widgets/common/formula_edit.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_canvas.h"
#include "widgets/dag/minimap.h"
#include "widgets/dag/model_shelf.h"

#include <QLabel>
#include <QMimeData>
#include <QPushButton>

namespace forerun::test {

class EditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> driver_;

    GraphCanvas& canvas() const { return driver_->the<GraphCanvas>(); }
    const Workflow& workflow() const {
        return *driver_->workspace.document.project().workflows.active();
    }
    Texts edges() const { return edgesOf(*driver_->workspace.forecaster.workload()); }
    Texts tasks() const { return taskNamesOf(*driver_->workspace.forecaster.workload()); }

    int cardOf(const std::string& task) const {
        return canvas().picture()->graph().vertexOf[canvas().picture()->tasks().find(task).value()];
    }
    QRect boxOf(const std::string& task) const {
        return canvas()
            .transform()
            .mapRect(toQRect(canvas().picture()->cards()[cardOf(task)].box))
            .toRect();
    }
    QPoint portOf(const std::string& task) const {
        return {boxOf(task).right(), boxOf(task).center().y()};
    }

    void click(const std::string& task, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, boxOf(task).center());
    }
    void dragAndSettle(QPoint from, QPoint to) const {
        drag(&canvas(), from, to);
        driver_->settle();
    }
    void type(const QString& field, const QString& text, bool commit = true) const {
        auto& line = driver_->named<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
        if (commit) {
            QTest::keyClick(&line, Qt::Key_Return);
            driver_->settle();
        }
    }
    void dropModel(const std::string& task, Qt::KeyboardModifiers modifiers = {}) const {
        const auto& shelf = driver_->the<ModelShelf>();
        const std::unique_ptr<QMimeData> data(shelf.mimeData({shelf.item(0)}));
        QDragEnterEvent enter(boxOf(task).center(), Qt::CopyAction, data.get(), Qt::LeftButton,
                              modifiers);
        QDropEvent drop(boxOf(task).center(), Qt::CopyAction, data.get(), Qt::LeftButton,
                        modifiers);
        QApplication::sendEvent(&canvas(), &enter);
        QApplication::sendEvent(&canvas(), &drop);
        driver_->settle();
    }
    void focusCanvas() const {
        driver_->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver_->window));
        canvas().setFocus();
    }
    void openDiamond() const {
        driver_->window.showView("workflow");
        driver_->openDiamond();
        focusCanvas();
    }
    void writeModel(const QString& time) const {
        QTest::mouseClick(&driver_->named<QPushButton>("New model"), Qt::LeftButton);
        QWidget* dialog = QApplication::activeModalWidget();
        const auto lines = dialog->findChildren<QLineEdit*>();
        QTest::keyClicks(lines[0], "linear");
        QTest::keyClicks(lines[1], time);
        QVERIFY(!dialog->findChild<ModelCurve*>()->samples().empty());
        QTest::keyClick(lines[0], Qt::Key_Return);
        driver_->settle();
    }

    void drawFiveTasks() const {
        const std::vector<std::pair<QString, QPoint>> places{{"a", {90, 250}},
                                                             {"b", {300, 100}},
                                                             {"c", {300, 250}},
                                                             {"d", {300, 400}},
                                                             {"e", {520, 250}}};
        for (const auto& [id, place] : places) {
            QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, place);
            driver_->settle();
            type("Id", id);
            QVERIFY((boxOf(id.toStdString()).center() - place).manhattanLength() < 4);
        }
        for (const char* middle : {"b", "c", "d"}) {
            dragAndSettle(portOf("a"), boxOf(middle).center());
            dragAndSettle(portOf(middle), boxOf("e").center());
        }
    }

private slots:
    void init() { driver_ = std::make_unique<Driver>(); }
    void cleanup() { driver_.reset(); }

    void aWorkflowIsDrawnTimedUndoneRedoneSavedAndReopened() {
        QTest::mouseClick(&driver_->named<QPushButton>("Draw a Workflow"), Qt::LeftButton);
        driver_->open({driver_->write("one.yaml", "clusters: [{name: only, nodes: 1}]")});
        drawFiveTasks();
        CHECK_EQUAL(edges(), Texts{"a>b:0", "a>c:0", "a>d:0", "b>e:0", "c>e:0", "d>e:0"});
        VERIFY_CONTAINS(driver_->headline(), "5 tasks with no known time");
        VERIFY_CONTAINS(qt(driver_->problems().at(0).text()), "'a', 'b', 'c', 'd' and 'e'");

        dragAndSettle({10, 10}, {700, 480});
        type("Time", "10s");
        VERIFY_CONTAINS(driver_->headline(), "Finishes in 50 s");
        writeModel("2 * n");
        click("c");
        dropModel("c");
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        type("n", "3 + 12");
        VERIFY_CONTAINS(driver_->headline(), "Finishes in 70 s");
        focusCanvas();
        driver_->window.showView("resources");
        driver_->editCell("Clusters", 0, 1, "3");
        VERIFY_CONTAINS(driver_->headline(), "Finishes in 50 s");

        Document& document = driver_->workspace.document;
        const Project drawn = document.project();
        const int steps = document.history().count();
        for (int i = 0; i < steps; ++i) {
            driver_->press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(document.project().workflows.entries.empty() && document.project().models->empty());
        for (int i = 0; i < steps; ++i) {
            driver_->press(Qt::Key_Y, Qt::ControlModifier);
        }
        QVERIFY(document.project() == drawn);
        document.save(qt(driver_->scratch.path("drawn.forerun").string()));
        driver_->settle();

        Driver later;
        later.open({document.path()});
        QCOMPARE(later.headline(), driver_->headline());
        QVERIFY(later.workspace.document.project().workflows.active()->positions.tasks ==
                workflow().positions.tasks);
    }

    void aCycleIsRefusedDuringTheDrag() {
        openDiamond();
        const Texts before = edges();
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, portOf("join"));
        QTest::mouseMove(&canvas(), boxOf("split").center());
        VERIFY_CONTAINS(canvas().refusal(), "split → left → join");
        const QImage banner = canvas().grab({canvas().width() / 2 - 100, 10, 200, 20}).toImage();
        QVERIFY(!banner.allGray()); // The reason is on the screen, in red.
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, boxOf("split").center());
        driver_->settle();
        CHECK_EQUAL(edges(), before);
    }

    void anEdgeIsReconnectedWithItsDataEditedAndDeleted() {
        openDiamond();
        const auto nearHead = [&](const std::string& from, const std::string& to) {
            const QPoint head(boxOf(to).left(), boxOf(to).center().y());
            return (portOf(from) * 0.45) + (head * 0.55);
        };
        dragAndSettle(nearHead("right", "join"), boxOf("left").center());
        CHECK_EQUAL(edges(), Texts{"left>join:0", "right>left:1000000", "split>left:2000000",
                                   "split>right:2000000"});
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, nearHead("left", "join"));
        type("Data", "n * 1kB");
        CHECK_EQUAL(edges().front(), "left>join:40000");
        focusCanvas();
        driver_->press(Qt::Key_Delete);
        CHECK_EQUAL(edges().size(), 3U);
    }

    void aMovedCardStaysWhereItWasPut() {
        openDiamond();
        const QRect left = boxOf("left");
        const QRect join = boxOf("join");
        dragAndSettle(left.center(), left.center() + QPoint(30, -90));
        QCOMPARE(boxOf("left"), left.translated(30, -90));
        QCOMPARE(boxOf("join"), join);
        driver_->editCell("Parameters", 0, 1, "50");
        QCOMPARE(boxOf("left"), left.translated(30, -90));
        focusCanvas();
        driver_->press(Qt::Key_T);
        QCOMPARE(boxOf("left"), left);
    }

    void theKeyboardDoesItAll() {
        openDiamond();
        driver_->press(Qt::Key_N);
        driver_->press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "report");
        driver_->press(Qt::Key_Return);
        focusCanvas();
        for (int i = 0; i < 8; ++i) {
            driver_->press(Qt::Key_Down, Qt::ControlModifier);
        }
        driver_->press(Qt::Key_Escape);
        driver_->press(Qt::Key_Right);
        driver_->press(Qt::Key_Down, Qt::ShiftModifier);
        driver_->press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(driver_->workspace.selection.name(), "report");
        driver_->press(Qt::Key_L);
        CHECK_EQUAL(workflow().findStep("report")->after.at(0).task, "split");

        click("report");
        driver_->press(Qt::Key_E);
        type("From", "join");
        CHECK_EQUAL(edges().front(), "join>report:0");
        focusCanvas();
        click("report");
        driver_->press(Qt::Key_X, Qt::ControlModifier);
        CHECK_EQUAL(tasks().size(), 4U);
        driver_->press(Qt::Key_V, Qt::ControlModifier);
        driver_->press(Qt::Key_D, Qt::ControlModifier);
        CHECK_EQUAL(tasks(), Texts{"split", "left", "right", "join", "report", "report_2"});
        CHECK_EQUAL(edges().at(1), "join>report_2:0");
    }

    void manyTasksAreEditedAtOnce() {
        openDiamond();
        click("left");
        click("right", Qt::ShiftModifier);
        QCOMPARE(driver_->named<QLineEdit>("Time").placeholderText(), "differs");
        type("For each", "i: 1..2");
        type("Retries", "3");
        CHECK_EQUAL(tasks(), Texts{"split", "left[1]", "left[2]", "right[1]", "right[2]", "join"});
        CHECK_EQUAL(workflow().findStep("left")->retries + workflow().findStep("right")->retries,
                    6);
        CHECK_EQUAL(fmt::format("{} {}", toString(workflow().findStep("left")->timing.time),
                                workflow().findStep("join")->retries),
                    "n 0");
    }

    void typingIsKeptWhenAnotherTaskIsClicked() {
        openDiamond();
        click("split");
        type("Retries", "2", false);
        driver_->workspace.selection.select(Selection::Type::Task, "join");
        driver_->settle();
        CHECK_EQUAL(workflow().findStep("split")->retries, 2);
        CHECK_EQUAL(workflow().findStep("join")->retries, 0);
    }

    void aRefusedFieldSaysWhyAndKeepsTheText() {
        openDiamond();
        const Project before = driver_->workspace.document.project();
        click("split");
        const std::vector<std::array<QString, 3>> cases{
            {"Id", "join", "is taken"},
            {"Cores", "0", "whole number"},
            {"Memory", "5s", "not a size"},
            {"For each", "i: absent", "not a parameter"},
            {"Time", "1 - n", "-39"}};
        for (const auto& [field, text, message] : cases) {
            type(field, text);
            VERIFY_CONTAINS(driver_->named<QLabel>("Fault").text(), message);
            QCOMPARE(driver_->named<QLineEdit>(field).text(), text);
            driver_->press(Qt::Key_Escape);
        }
        QVERIFY(driver_->workspace.document.project() == before);
    }

    void theFormulaEditorCompletesMarksAndPlots() {
        openDiamond();
        click("split");
        auto& time = driver_->named<FormulaEdit>("Time");
        type("Time", "2 * nn + 1", false);
        QVERIFY(time.fault() && time.fault()->start == 4 && time.fault()->length == 2);
        VERIFY_CONTAINS(driver_->named<QLabel>("Fault").text(), "Did you mean 'n'?");
        type("Time", "3 * n + inp", false);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(time.text(), "3 * n + input_bytes");
        driver_->settle();
        const auto& last = driver_->named<ModelCurve>("Model curve").samples().back();
        QCOMPARE(last.at, 80);
        QCOMPARE(last.time.median,
                 240 / std::sqrt(1 + (0.25 * 0.25))); // Of a log-normal with that mean.
        driver_->press(Qt::Key_Escape);
        CHECK_EQUAL(driver_->named<ModelCurve>("Model curve").samples().back().time.median,
                    Distribution(20).range().median);
    }

    void aModelDroppedWithShiftGoesToTheKind() {
        openDiamond();
        writeModel("n / 10");
        dropModel("left", Qt::ShiftModifier);
        CHECK_EQUAL(workflow().kinds.at("work").model, "linear");
        CHECK_EQUAL(driver_->workspace.forecaster.workload()->referenceSeconds(TaskId(2)), 4);
        QCOMPARE(canvas().picture()->cards()[cardOf("right")].detail, "2.59–5.82 s*");
        QVERIFY(!WorkflowEdits(driver_->workspace).removeModel("linear"));
    }

    void relativesAndColoursTellTasksApart() {
        openDiamond();
        click("left");
        const auto faded = [&](const char* task) -> bool {
            return canvas().graphStyle().faded[cardOf(task)];
        };
        QVERIFY(faded("right") && !faded("split") && !faded("join"));
        const auto colour = [&](const char* task) {
            return canvas().graphStyle().colours[cardOf(task)];
        };
        driver_->choose("Colour by", "Colour by time");
        QVERIFY(colour("left") == GraphStyle::ramp(1) && colour("split") == colour("right"));
        driver_->choose("Colour by", "Colour by slack");
        QVERIFY(colour("left") == GraphStyle::ramp(0) && colour("right") == GraphStyle::ramp(1));
    }

    void theMinimapAppearsWhenNeededAndPans() {
        openDiamond();
        auto& map = driver_->the<Minimap>();
        QVERIFY(!map.isVisible());
        turnWheel(&canvas(), boxOf("split").center(), 5);
        QVERIFY(map.isVisible() && !canvas().rect().intersects(boxOf("join")));
        QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() - 15, map.height() / 2});
        QVERIFY(canvas().rect().contains(boxOf("join").center()));
    }
};

FORERUN_SUITE(EditorTest)

} // namespace forerun::test

#include "editor_test.moc"
