#include "core/base/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/appearance.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/dag/graph_canvas.h"
#include "widgets/panels/start_page.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

namespace forerun::test {

class WindowTest : public QObject {
    Q_OBJECT

    static void answerWith(QMessageBox::StandardButton button) {
        QTimer::singleShot(0, [button] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                box->button(button)->click();
            }
        });
    }

    static int coloursIn(QWidget& widget) {
        const QImage image = widget.grab().toImage();
        QSet<QRgb> colours;
        for (int i = 0; i < image.width() * image.height(); i += 7) {
            colours.insert(image.pixel(i % image.width(), i / image.width()));
        }
        return static_cast<int>(colours.size());
    }

private slots:
    void theStartPageOpensAnExampleAndRemembersIt() {
        Driver driver;
        QTest::mouseClick(&driver.named<QPushButton>("Variant calling"), Qt::LeftButton);
        driver.settle();
        QVERIFY(!driver.the<StartPage>().isVisible());
        VERIFY_CONTAINS(driver.headline(), "Finishes in");
        QVERIFY(driver.problems().empty() && !driver.window.isWindowModified());

        driver.press(Qt::Key_W, Qt::ControlModifier);
        QTest::mouseClick(&driver.named<QPushButton>("workflow.yaml"), Qt::LeftButton);
        driver.settle();
        QCOMPARE(driver.workspace.forecaster.forecast()->problem.pool().name, "this computer");
    }

    void droppedFilesOpen() {
        Driver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.write("a b/wörk.txt", diamond)),
                      QUrl::fromLocalFile(driver.write("pool", twoNodes))});
        QDragEnterEvent enter({50, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop({50, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                        Qt::ShiftModifier);
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &drop);
        driver.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        VERIFY_CONTAINS(driver.headline(), "Finishes in 38 s");
    }

    void theHeadlineFollowsEditsAndTheirUndoing() {
        Driver driver;
        driver.openDiamond();
        for (const QTableView* table : driver.window.findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), &driver.window);
        }
        driver.editCell("Parameters", 0, 1, "100");
        VERIFY_CONTAINS(driver.headline(), "Finishes in 65 s"); // (20 + 100 + 10) / 2
        driver.window.showView("resources");
        driver.editCell("Clusters", 0, 3, "4");
        VERIFY_CONTAINS(driver.headline(), "Finishes in 32.5 s");
        VERIFY_CONTAINS(driver.headline(), "no plan is shorter");
        QVERIFY(driver.window.isWindowModified());

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.headline(), "Finishes in 38 s");
        QVERIFY(!driver.window.isWindowModified());
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.headline(), "Finishes in 65 s");
    }

    void aRefusedEditSaysWhyAndChangesNothing() {
        Driver driver;
        driver.openDiamond();
        const Project before = driver.workspace.document.project();
        driver.window.showView("resources");
        driver.editCell("Clusters", 0, 1, "-3");
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "whole number");
        QVERIFY(driver.workspace.document.project() == before);
    }

    void aSavedProjectReopensAsItWas() {
        Driver driver;
        driver.openDiamond();
        driver.editCell("Parameters", 0, 1, "100");
        driver.choose("Algorithm", "cpop");
        const QString file = qt(driver.scratch.path("p.forerun").string());
        driver.workspace.document.save(file);
        driver.settle();
        QVERIFY(!driver.window.isWindowModified());

        Driver later;
        later.open({file});
        QCOMPARE(later.headline(), driver.headline());
        QCOMPARE(later.named<QComboBox>("Algorithm").currentText(), "cpop");
        VERIFY_CONTAINS(later.window.windowTitle(), "p.forerun");
    }

    void closingAsksAboutChanges() {
        Driver driver;
        driver.openDiamond();
        const QString file = qt(driver.scratch.path("p.forerun").string());
        driver.workspace.document.save(file);
        driver.settle();
        driver.editCell("Parameters", 0, 1, "100");
        answerWith(QMessageBox::Cancel);
        driver.window.close();
        driver.settle();
        QVERIFY(driver.window.isVisible());
        answerWith(QMessageBox::Save);
        driver.window.close();
        QTRY_VERIFY(!driver.window.isVisible());

        Driver later;
        later.open({file});
        VERIFY_CONTAINS(later.headline(), "Finishes in 65 s");
    }

    void aBadFileLeavesTheProjectAlone_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("cycle") << QByteArray("tasks: [{id: a, after: b}, {id: b, after: a}]");
        QTest::newRow("duplicate") << QByteArray("tasks: [{id: a}, {id: a}]");
        QTest::newRow("negative") << QByteArray("tasks: [{id: a, time: -1}]");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("binary") << QByteArray("\x7f\x01\x02\0\0\0\0\0", 8);
        QTest::newRow("cut off") << QByteArray("{\"tasks\": [{\"id\"");
    }
    void aBadFileLeavesTheProjectAlone() {
        QFETCH(const QByteArray, content);
        Driver driver;
        driver.openDiamond();
        const Project before = driver.workspace.document.project();
        driver.open({driver.write("good.yaml", "clusters: [{name: x, nodes: 1}]"),
                     driver.write("bad", content.toStdString())});
        QVERIFY(driver.workspace.document.project() == before);
        QCOMPARE(driver.problems().size(), 1);
        VERIFY_CONTAINS(qt(driver.problems()[0].text()), "bad:1: error: ");
        QVERIFY(driver.the<ProblemsPanel>().isVisible());
        VERIFY_CONTAINS(driver.headline(), "Finishes in 38 s");
    }

    void aProblemLeadsToItsTask() {
        Driver driver;
        driver.open({driver.write("w.yaml", "tasks: [{id: a, time: 5}, {id: vague, after: a}]")});
        VERIFY_CONTAINS(driver.headline(), "No finish time · 1 task with no known time");
        auto& panel = driver.the<ProblemsPanel>();
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {},
                          panel.visualItemRect(panel.item(0)).center());
        VERIFY_CONTAINS(driver.inspector(), "not planned, since it has no time or model");
    }

    void aTaskThatFitsNoNodeStillShowsItsGraph() {
        Driver driver;
        driver.open({driver.write("w.yaml", "tasks: [{id: wide, time: 5, cores: 2}]"),
                     driver.write("p.yaml", twoNodes)});
        VERIFY_CONTAINS(driver.headline(), "No plan");
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "fits no node");
        driver.window.showView("resources");
        driver.editCell("Clusters", 1, 2, "2");
        VERIFY_CONTAINS(driver.headline(), "Finishes in 5 s");
    }

    void cancellingLeavesNoStalePlan() {
        Driver driver;
        driver.openDiamond();
        driver.workspace.forecaster.replan();
        driver.workspace.activity.cancelAll();
        VERIFY_CONTAINS(driver.headline(), "cancelled");
        const auto buttons = driver.window.findChildren<QPushButton*>();
        const auto again = std::ranges::find_if(buttons, [](QPushButton* button) {
            return button->isVisible() && button->text() == "Plan Again";
        });
        QVERIFY(again != buttons.end());
        QTest::mouseClick(*again, Qt::LeftButton);
        driver.settle();
        VERIFY_CONTAINS(driver.headline(), "Finishes in 38 s");
    }

    void namesAreNeverMarkup() {
        Driver driver;
        driver.open(
            {driver.write("w.yaml", "tasks: [{id: '<b>%1&amp;</b>', time: 1}, {id: b, time: 1, "
                                    "after: '<b>%1&amp;</b>', command: 'a <i> b'}]")});
        driver.workspace.selection.select(Selection::Type::Task, "b");
        VERIFY_CONTAINS(driver.inspector(), "as soon as <b>%1&amp;</b> has ended");
        VERIFY_CONTAINS(driver.inspector(), "a <i> b");
    }

    void anExportedWorkflowOpensAgain() {
        Driver driver;
        driver.openDiamond();
        const QString file = qt(driver.scratch.path("out.json").string());
        driver.window.files().exportWorkflow(file, "wfformat");
        driver.settle();
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "WfFormat cannot hold");
        driver.open({file});
        QVERIFY(driver.workspace.document.project().workflows.active()->recorded);
        VERIFY_CONTAINS(driver.headline(), "Finishes in 38 s");
    }

    void thePlanIsExportedAsSlurmScripts() {
        Driver driver;
        driver.open({qt(examplePath("variant-calling/workflow.yaml").string())});
        driver.window.files().exportSbatchScripts(qt(driver.scratch.path("go.sh").string()));
        driver.settle();
        QVERIFY(exists(driver.scratch.path("go.sh")));
        QVERIFY(exists(driver.scratch.path("go-jobs/0-genome.sbatch")));
    }

    void anExportNeverReplacesAProject() {
        Driver driver;
        driver.openDiamond();
        const QString file = qt(driver.scratch.path("p.forerun").string());
        driver.workspace.document.save(file);
        driver.settle();
        driver.window.files().exportWorkflow(file, "yaml");
        driver.settle();
        VERIFY_CONTAINS(qt(driver.problems().at(0).text()), "would replace a project");
    }

    void theChartsFollowTheColourScheme() {
        Driver driver;
        driver.openDiamond();
        const auto corner = [&] {
            return driver.named<GanttCanvas>("Gantt chart")
                .grab()
                .toImage()
                .pixelColor(2, 2)
                .lightness();
        };
        const int light = corner();
        applyColourScheme(ColourScheme::Dark);
        driver.settle();
        const int dark = corner();
        applyColourScheme(ColourScheme::Light);
        QVERIFY(light > 200 && dark < 60);
    }

    void everyRecordedRunDraws() {
        SKIP_WITHOUT_DATA();
        Driver driver;
        int count = 0;
        for (QDirIterator files(qt(dataPath("workflows/wfformat").string()), {"*.json"},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            driver.workspace.document.clear();
            driver.window.showView("workflow");
            driver.open({files.next(), qt(dataPath("pools/reference-slow.yaml").string())});
            QVERIFY2(
                driver.headline().contains(QRegularExpression("^(Finishes in|Planned for) [0-9]")),
                qPrintable(files.filePath()));
            QVERIFY(coloursIn(driver.named<GraphCanvas>("Workflow graph")) > 10);
            driver.window.showView("schedule");
            QVERIFY(coloursIn(driver.named<GanttCanvas>("Gantt chart")) > 10);
        }
        QVERIFY(count > 0);
    }
};

FORERUN_SUITE(WindowTest)

} // namespace forerun::test

#include "window_test.moc"
