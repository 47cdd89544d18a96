// What the window asks before a run, and what it learns after one.
#include "tests/support/suite.h"
#include "tests/workbench/runs.h"
#include "widgets/document/workflow_edits.h"

#include <QCheckBox>
#include <QLabel>
#include <QScopeGuard>
#include <QSettings>

namespace forerun::test {
namespace {

std::string echoing(const std::string& text) {
    return "name: echo\nparameters: {word: one}\ntasks: [{id: say, command: 'echo " + text +
           " {word} >> ran'}]\n";
}

bool ranToItsEnd(const RunDriver& driver) {
    return driver.reaches(RunState::Finished) &&
           eventually([&] { return !openRun(driver.shown()->run.folder.root).runnerPid; });
}

} // namespace

class RunningTest : public QObject {
    Q_OBJECT

private slots:
    void commandsAreShownFirstAndAgainWhenTheyChangeOnDisk() {
        const Workdir folder;
        const QString file = folder.workflow(echoing("hello"));
        {
            RunDriver driver(file);
            driver.shortcut(Qt::Key_R);
            VERIFY_CONTAINS(driver.named<QPlainTextEdit>("Commands").toPlainText(),
                            "echo hello one >> ran");
            QCOMPARE(driver.named<QLabel>("Working folder").text() + '/',
                     qt(folder.path().string()));
            VERIFY_CONTAINS(driver.named<QLabel>("Runs on").text(), "this computer");
            QTest::keyClick(&driver.the<LaunchDialog>(), Qt::Key_Return);
            driver.settle();
            QVERIFY(!driver.asksToReview() && runsIn(folder.path()).empty());
            driver.runAndAgree();
            QVERIFY(ranToItsEnd(driver));
        }
        RunDriver driver(file);
        driver.editCell("Parameters", 0, 1, "two");
        driver.shortcut(Qt::Key_R);
        QVERIFY(!driver.asksToReview());
        QVERIFY(ranToItsEnd(driver));
        driver.open({folder.workflow(echoing("changed"))});
        driver.shortcut(Qt::Key_R);
        QVERIFY(driver.asksToReview());
        QCOMPARE(folder.read("ran"), "hello one\nhello two\n");
    }

    void undoingTheEditThatWasAgreedToAsksAgain() {
        const Workdir folder;
        RunDriver driver(folder.workflow(echoing("unwanted")));
        const Project opened = driver.workspace.document.project();
        QVERIFY(WorkflowEdits(driver.workspace).setField({"say"}, "command", "true"));
        driver.runAndAgree();
        QVERIFY(ranToItsEnd(driver));
        QVERIFY(eventually([&] { return driver.recordSets() == 1; }));
        while (driver.workspace.document.project() != opened) {
            driver.workspace.document.history().undo();
        }
        driver.shortcut(Qt::Key_R);
        QVERIFY(driver.asksToReview());
    }

    void recordedCommandsMustBeAdopted() {
        const Workdir folder;
        RunDriver driver(folder.workflow("recorded: true\n" + echoing("traced")));
        driver.runAndAgree();
        QVERIFY(driver.asksToReview() && runsIn(folder.path()).empty());
        for (QCheckBox* box : driver.the<LaunchDialog>().findChildren<QCheckBox*>()) {
            box->click(); // It adopts them, and does not keep going.
        }
        driver.agree();
        QVERIFY(ranToItsEnd(driver));
        QVERIFY(!driver.shown()->run.plan->options.keepGoing);
        QSettings().remove("runs/keepGoing");
    }

    void aRefusalAppearsInPlace() {
        const Workdir folder;
        RunDriver driver(folder.workflow("tasks: [{id: mute, time: 1}]"));
        driver.shortcut(Qt::Key_R);
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "command");
        QVERIFY(!driver.asksToReview() && !driver.problems().at(0).remedy.empty());
    }

    void anExampleIsCopiedBeforeItRuns() {
        const Scratch home;
        const auto restore = qScopeGuard([real = qgetenv("HOME")] { qputenv("HOME", real); });
        qputenv("HOME", home.path().c_str());
        RunDriver driver(qt(examplePath("variant-calling/workflow.yaml").string()));
        driver.shortcut(Qt::Key_R);
        answerNotice(driver, "Copy It There");
        const auto copy = home.path("forerun-examples/variant-calling");
        QCOMPARE(driver.named<QLabel>("Working folder").text(), qt(copy.string()));
        QVERIFY(std::filesystem::exists(copy / "genome.awk"));
    }

    void aRunTeachesOnceAndThatCanBeUndoneForGood() {
        const Workdir folder;
        const QString project = qt(folder.path("p.forerun").string());
        {
            RunDriver driver(folder.workflow(echoing("hello")));
            driver.workspace.document.save(project);
            driver.settle();
            const Project before = driver.workspace.document.project();
            driver.runAndAgree();
            QVERIFY(ranToItsEnd(driver));
            QVERIFY(eventually([&] { return driver.recordSets() == 1; }));
            VERIFY_CONTAINS(noticesOf(driver), "say unknown → ");
            answerNotice(driver, "Undo");
            QVERIFY(driver.workspace.document.project() == before);
            QCOMPARE(noticesOf(driver), "");

            driver.shortcut(Qt::Key_R); // Only this one's records come.
            QVERIFY(eventually([&] { return driver.recordSets() > 0; }));
            driver.settle();
            QCOMPARE(driver.recordSets(), 1U);
            driver.workspace.document.save(project);
            driver.settle();
        }
        const RunDriver again(project);
        QCOMPARE(again.workspace.monitor.list().runs().size(), 2U);
        QVERIFY(again.recordSets() == 1 && !again.window.isWindowModified());
    }

    void aRunThatEndedWhileTheWindowWasClosedTeachesToo() {
        const Workdir folder;
        const QString file = folder.workflow(gated);
        RunDriver(file).runAndAgree();
        folder.write("go", "");
        QVERIFY(eventually(
            [&] { return openRun(runsIn(folder.path()).at(0)).state == RunState::Finished; }));
        const RunDriver driver(file);
        QVERIFY(eventually([&] { return driver.recordSets() == 1; }));
        QCOMPARE(driver.workspace.document.project().records.entries[0].value->records.size(), 4U);
    }
};

FORERUN_SUITE(RunningTest)

} // namespace forerun::test

#include "running_test.moc"
