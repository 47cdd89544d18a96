// Looking at a PEPA model and editing it, and the pages about failures.
#include "tests/support/checks.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"

#include <QDoubleSpinBox>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace forerun::test {

class PepaViewerTest : public QObject {
    Q_OBJECT

private slots:
    void anErrorIsMarkedAndAnEditIsKept() {
        Driver user;
        user.open({user.write("m.pepa", "P = (a, 2).Done; Done = Stop;\nP")});
        user.window.showView("models");
        user.settle();
        const auto headline = [&] { return user.named<QLabel>("Prediction").text(); };
        VERIFY_CONTAINS(headline(), "1 in Done after 0.5");
        auto& text = user.named<QPlainTextEdit>("Model text");
        text.moveCursor(QTextCursor::End);
        QTest::keyClicks(&text, "[n]");
        QTRY_COMPARE(text.extraSelections().size(), 1);
        QCOMPARE(text.extraSelections().front().cursor.selectedText(), "n]");
        VERIFY_CONTAINS(user.named<QLabel>("Fault").text(), "Line 2, column 3");
        QTest::keyClicks(&text, "\b\b2]");
        QTRY_VERIFY(headline().contains("2 in Done after 0.75"));
        user.named<QTabWidget>("Pictures").setCurrentIndex(4);
        user.settle();
        VERIFY_CONTAINS(user.named<QLabel>("Markov chain").text(), "stops as intended");
    }

    void slidersSolveAgainOnEveryPage() {
        Driver user;
        user.open({qt(examplePath("failures/jobs-failure.pepa").string())});
        user.window.showView("models");
        user.settle();
        const auto turnTo = [&](int page) {
            user.named<QTabWidget>("Pictures").setCurrentIndex(page);
            user.settle();
        };
        const auto finishedIn = [&](const QString& plot) {
            return user.named<Plot>(plot).shown().lines.back().y;
        };
        turnTo(1);
        CHECK_NEAR(finishedIn("Populations").back(), 1000, 5);
        user.named<QDoubleSpinBox>("jobs").setValue(300);
        user.settle();
        CHECK_NEAR(finishedIn("Populations").back(), 300, 5);
        turnTo(2);
        user.choose("Analysis", "Simulated");
        QVERIFY(finishedIn("Without failures")[20] > finishedIn("With failures")[20] + 10);
        QCOMPARE(user.named<Plot>("With failures").shown().bands.size(), 6U);
        turnTo(3);
        QVERIFY(finishedIn("Sweep").front() < finishedIn("Sweep").back());
        turnTo(4);
        VERIFY_CONTAINS(user.named<QLabel>("Note").text(), "more than 200,000 states");
        turnTo(5);
        VERIFY_CONTAINS(user.named<QPlainTextEdit>("Equations").toPlainText(),
                        "d Finished/dt = unload");
    }

    void failuresGoFromTheRecordsToAModel() {
        Driver user;
        user.open(
            {user.write("w.yaml", "tasks: [{id: t, foreach: {i: 1..30}, time: 1h}]"),
             user.write("p.yaml", "clusters: [{name: c, nodes: 5}]"),
             user.write(
                 "jobs.txt",
                 "JobID|JobName|State|Elapsed\n1|x|NODE_FAIL|01:00:00\n2|x|COMPLETED|02:00:00\n")});
        const auto failures = [&] {
            return user.workspace.document.project().pool().clusters[ClusterId(0)].failures;
        };
        user.window.showView("reliability");
        user.settle();
        user.clickTool("Take the Failures from the Records");
        user.editCell("Failures", 0, 2, "20min");
        QVERIFY(failures() == (Failures{3 * 3600, 1200}));
        user.window.showView("failures");
        user.settle();
        const double redone = user.workspace.forecaster.forecast()->plan.end();
        user.choose("Recovery", "Checkpoint");
        QVERIFY(user.workspace.forecaster.forecast()->plan.end() < redone);
        QCOMPARE(user.named<Plot>("Jobs done").shown().lines.size(), 2U);
        user.named<QPushButton>("Open the Model").click();
        user.settle();
        VERIFY_CONTAINS(user.named<QPlainTextEdit>("Model text").toPlainText(), "mtbf_c = 10800;");
    }
};

FORERUN_SUITE(PepaViewerTest)

} // namespace forerun::test

#include "pepa_viewer_test.moc"
