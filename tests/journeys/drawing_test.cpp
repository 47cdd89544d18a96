// docs/journeys/drawing.md: from an empty canvas to the Gantt chart of measured steps.
#include "core/base/files.h"
#include "core/project/learning.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/gantt/painter_surface.h"
#include "widgets/dag/graph_canvas.h"
#include "widgets/models/dialogs/trial_dialog.h"

#include <QJsonArray>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace forerun::test {

class DrawingJourneyTest : public QObject {
    Q_OBJECT

    // The times are whatever was measured. The order and the sizes of the files are known.
    static void checkDrawnProject(const Scratch& folder) {
        const Exited planned = runForerun(
            {"plan", "drawn.forerun", "--set", "n=80000", "--gantt", "plan.svg", "--json"},
            folder.path());
        QCOMPARE(planned.status, 0);
        const QJsonValue plan = planned.json();
        QCOMPARE(plan["tasks"].toArray().size(), 2);
        QCOMPARE(plan["critical_path"].toArray(), (QJsonArray{"make", "twice"}));
        QCOMPARE(plan["tasks"][1]["start_s"].toDouble(), plan["tasks"][0]["end_s"].toDouble());
        QCOMPARE(plan["makespan_s"].toDouble(), plan["tasks"][1]["end_s"].toDouble());
        CHECK_CONTAINS(readFile(folder.path("plan.svg")), "twice");
        const QJsonValue made =
            runForerun({"predict", "drawn.forerun", "--model", "make", "--at", "n=80000", "--json"},
                       folder.path())
                .json();
        CHECK_NEAR(made["output_bytes"]["median"].toDouble(), 80'000, 800);
    }

    static void fill(const Driver& user, const QString& field, const QString& text) {
        auto& box = user.named<QPlainTextEdit>(field);
        box.setFocus();
        box.selectAll();
        QTest::keyClicks(&box, text);
        user.press(Qt::Key_Tab);
    }

    static void drawTask(const Driver& user, QPoint place, const QString& id,
                         const QString& command) {
        QTest::mouseDClick(&user.the<GraphCanvas>(), Qt::LeftButton, {}, place);
        user.settle();
        user.the<GraphCanvas>().setFocus();
        user.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), id);
        user.press(Qt::Key_Return);
        fill(user, "Command", command);
    }

    static QRect cardOf(const GraphCanvas& canvas, const std::string& task) {
        const auto& picture = *canvas.picture();
        const int card = picture.graph().vertexOf[picture.tasks().find(task).value()];
        return canvas.transform().mapRect(toQRect(picture.cards()[card].box)).toRect();
    }

    static void measureEveryStep(Driver& user) {
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.choose("Measure", "Every step of untitled");
        auto& dialog = user.the<TrialDialog>();
        user.named<QLineEdit>("Save runs in").setText(qt(user.scratch.path("runs.csv").string()));
        user.named<QSpinBox>("Repeats").setValue(1);
        QTest::keyClick(&user.named<QSpinBox>("Repeats"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(user.named<QLabel>("Status").text().contains("Finished"), 60'000);
        QCOMPARE(user.named<QTableView>("Runs").model()->rowCount(), 4);
        dialog.close();
        user.settle();
    }

private slots:
    void onTheCommandLine() {
        const Scratch folder;
        folder.write("drawn.yaml",
                     "parameters: {n: 16000}\ntasks:\n"
                     "  - {id: make, command: 'head -c {n} /dev/zero > a', outputs: [a]}\n"
                     "  - {id: twice, command: 'cat a a > b', after: [make]}\n");
        QVERIFY(runForerun({"plan", "drawn.yaml", "--json"}, folder.path())
                    .json()["makespan_s"]
                    .isNull());
        QCOMPARE(runForerun({"trial", "drawn.yaml", "--scan", "n=1000,2000,4000,8000", "--repeats",
                             "1", "-o", "drawn.forerun"},
                            folder.path())
                     .status,
                 0);
        checkDrawnProject(folder);
    }

    void inTheWindow() {
        Driver user;
        QTest::mouseClick(&user.named<QPushButton>("Draw a Workflow"), Qt::LeftButton);
        user.settle();
        fill(user, "Parameters", "n: 16000");
        drawTask(user, {100, 200}, "make", "head -c {n} /dev/zero > a");
        fill(user, "Outputs", "a");
        drawTask(user, {400, 200}, "twice", "cat a a > b");
        auto& canvas = user.the<GraphCanvas>();
        const QRect first = cardOf(canvas, "make");
        drag(&canvas, {first.right(), first.center().y()}, cardOf(canvas, "twice").center());
        user.settle();
        VERIFY_CONTAINS(user.headline(), "2 tasks with no known time");

        measureEveryStep(user);
        Document& document = user.workspace.document;
        QVERIFY(!learnedModelOf(document.project(), "make").empty());
        QVERIFY(!learnedModelOf(document.project(), "twice").empty());
        VERIFY_CONTAINS(user.headline(), "Finishes in");

        QTest::mouseClick(&canvas, Qt::LeftButton, {}, cardOf(canvas, "twice").center());
        user.window.showView("schedule");
        user.settle();
        VERIFY_CONTAINS(
            user.inspector().section("Why it starts then", 1).section("What it needs", 0, 0),
            "make");
        document.save(qt(user.scratch.path("drawn.forerun").string()));
        user.settle();
        checkDrawnProject(user.scratch);
    }
};

FORERUN_SUITE(DrawingJourneyTest)

} // namespace forerun::test

#include "drawing_test.moc"
