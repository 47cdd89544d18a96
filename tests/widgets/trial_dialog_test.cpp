// Measuring from the workbench: a trial of a real command, and this computer's rates.
#include "core/base/files.h"
#include "core/project/learning.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/models/dialogs/trial_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

namespace forerun::test {

class TrialDialogTest : public QObject {
    Q_OBJECT

    struct Trials : Driver {
        explicit Trials(const std::string& command) {
            dialog->prefill("step", command, {{"n", {"1", "2"}}});
            dialog->show();
            named<QLineEdit>("Run in").setText(qt(scratch.path().string()));
        }
        void click(const QString& text) const {
            for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
                if (button->text().remove('&') == text && button->isVisible()) {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
        }
        QString status() const { return named<QLabel>("Status").text(); }
        int rows() const { return named<QTableView>("Runs").model()->rowCount(); }

        TrialDialog* dialog = new TrialDialog(workspace, &window);
    };

private slots:
    void aStoppedTrialKeepsItsRunsAndContinues() {
        Trials view("echo {n} >> calls; [ $(wc -l < calls) != 3 ] || { touch third; sleep 100; }");
        QCOMPARE(view.status(), "6 runs");
        view.click("Start");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(view.scratch.path("third")), 30'000);
        QTRY_COMPARE(view.rows(), 2);
        view.click("Stop");
        view.settle();
        VERIFY_CONTAINS(view.status(), "Stopped after 2 of 6");

        const QSignalSpy opened(&view.workspace.document, &Document::opened);
        view.click("Start");
        view.settle();
        QCOMPARE(view.rows(), 6);
        QCOMPARE(std::ranges::count(readFile(view.scratch.path("step-runs.csv")), '\n'), 7);
        QCOMPARE(opened.size(), 1);
    }

    void aWorkflowsTrialModelsEveryStepInOneEdit() {
        Driver view;
        const auto file = view.scratch.write(
            "w.yaml", "name: pipe\nparameters: {n: 1600}\ntasks:\n"
                      "  - {id: make, command: 'head -c {n} /dev/zero > a', outputs: [a]}\n"
                      "  - {id: use, command: 'cksum a > b', inputs: [a], outputs: [b]}\n");
        Document& document = view.workspace.document;
        document.open({qt(file.string())});
        view.settle();
        const Project before = document.project();
        (new TrialDialog(view.workspace, &view.window))->show();
        view.named<QComboBox>("Measure").setCurrentIndex(1);
        QCOMPARE(view.named<QPlainTextEdit>("Parameters").toPlainText(), "n=100,200,400,800");
        for (const QLabel* label : view.window.findChild<TrialDialog*>()->findChildren<QLabel*>()) {
            QVERIFY(label->text() != "Command" || !label->isVisible());
        }
        view.named<QSpinBox>("Repeats").setValue(1);
        QTest::keyClick(&view.named<QSpinBox>("Repeats"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(view.named<QLabel>("Status").text().contains("Finished"), 60'000);
        QCOMPARE(view.named<QTableView>("Runs").model()->rowCount(), 4);
        QVERIFY(!learnedModelOf(document.project(), "make").empty());
        QVERIFY(!learnedModelOf(document.project(), "use").empty());
        QVERIFY(!std::filesystem::exists(view.scratch.path("a")));
        document.history().undo();
        QVERIFY(document.project() == before);
    }

    void faultsAreShownInPlace() {
        Trials view("no-such-program");
        view.named<QLineEdit>("Time limit").setText("soon");
        view.click("Start");
        VERIFY_CONTAINS(view.named<QLabel>("Fault").text(), "'soon'");
        view.named<QLineEdit>("Time limit").clear();
        view.click("Start");
        view.settle();
        VERIFY_CONTAINS(view.named<QLabel>("Notes").text(), "no program 'no-such-program'");
    }

    void closingStopsTheTrial() {
        Trials view("touch began; sleep 10{n}");
        const QPointer<TrialDialog> dialog = view.dialog;
        view.click("Start");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(view.scratch.path("began")), 30'000);
        dialog->close();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 30'000);
    }

    void measuredRatesSurviveEditsAndCanBeUndone() {
        Driver view;
        view.openDiamond();
        view.window.showView("resources");
        const Project before = view.workspace.document.project();
        view.clickTool("Measure This Computer");
        const QString rates = view.named<QLabel>("Rates").text();
        VERIFY_CONTAINS(rates, "steps/s");
        view.editCell("Clusters", 2, 3, "2");
        QCOMPARE(view.workspace.document.project().pool().clusters[ClusterId(2)].speed, 2);
        QCOMPARE(view.named<QLabel>("Rates").text(), rates);
        view.workspace.document.history().undo();
        view.workspace.document.history().undo();
        QVERIFY(view.workspace.document.project() == before);
    }
};

FORERUN_SUITE(TrialDialogTest)

} // namespace forerun::test

#include "trial_dialog_test.moc"
