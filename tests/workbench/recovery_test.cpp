// What outlasts a window: its unsaved work after a crash, and its size and view.
#include "core/base/files.h"
#include "core/project/storage/store.h"
#include "tests/support/suite.h"
#include "tests/workbench/notices.h"
#include "widgets/models/models_view.h"

#include <QDir>
#include <QDirIterator>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QSplitter>

namespace forerun::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    // Each test has its own, so none is offered another's work.
    std::optional<Scratch> dataHome_;

    QString folder() const { return qt(dataHome_->path("forerun/autosave").string()); }
    QFileInfoList leftOnDisk() const {
        return QDir(folder()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    static void catchUp(const Autosave& autosave) {
        if (!QTest::qWaitFor([&] { return !autosave.isPending(); }, noticePatienceMs)) {
            qFatal("the autosave never ended");
        }
    }

    // A window that goes without being closed leaves what a crash would.
    void crashWithUntitledWork() const {
        Driver driver;
        const Autosave& autosave = driver.window.startAutosave(folder());
        driver.openDiamond();
        chooseAlgorithmIn(driver, "peft");
        catchUp(autosave);
    }

private slots:
    void init() { dataHome_.emplace(); }
    void cleanup() { QSettings().remove("window"); }

    void aKilledWorkbenchLeavesItsWorkToTheNext() {
        Driver driver;
        const QString file = savedDiamond(driver);
        const std::string saved = readFile(toPath(file));
        driver.workspace.document.clear();

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", qt(dataHome_->path().string()));
        environment.insert("XDG_CONFIG_HOME", qt(dataHome_->path().string()));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(FORERUN_BIN_DIR "/forerun-workbench",
                      {file, driver.write("more.yaml", "name: more\ntasks: [{id: a, time: 1}]\n")});
        QTRY_VERIFY_WITH_TIMEOUT(
            QDirIterator(folder(), {"label.json"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext(),
            noticePatienceMs);
        QVERIFY(AutosaveSlot::claimAbandoned(folder()).empty());
        process.kill();
        QVERIFY(process.waitForFinished(noticePatienceMs));
        QVERIFY(readFile(toPath(file)) == saved);

        const Autosave& autosave = driver.window.startAutosave(folder());
        driver.settle();
        VERIFY_CONTAINS(noticesOf(driver), "diamond.forerun");
        answerNotice(driver, "Recover");
        QCOMPARE(noticesOf(driver), "");
        QVERIFY(driver.window.isWindowModified());
        driver.window.files().save();
        driver.settle();
        QCOMPARE(loadProject(toPath(file)).workflows.names(),
                 (std::vector<std::string>{"diamond", "more"}));
        catchUp(autosave);
        QVERIFY(leftOnDisk().isEmpty());
    }

    void untitledWorkIsPrivateAndOfferedToOneWindowAtATime() {
        crashWithUntitledWork();
        QCOMPARE(leftOnDisk().size(), 1);
        QVERIFY(!leftOnDisk().first().permissions().testAnyFlags(
            QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther));
        Driver first;
        first.window.startAutosave(folder());
        Driver second;
        QVERIFY(second.window.startAutosave(folder()).offer() == nullptr);
        answerNotice(first, "Later");

        Driver third;
        third.window.startAutosave(folder());
        answerNotice(third, "Recover");
        QCOMPARE(third.workspace.document.project().algorithm, "peft");
        const Entry<Workflow>& entry = third.workspace.document.project().workflows.entries.at(0);
        QVERIFY(entry.value->workdir == std::filesystem::path(entry.origin).parent_path());
        QVERIFY(third.workspace.document.path().isEmpty());
        QVERIFY(AutosaveSlot::claimAbandoned(folder()).empty());
    }

    void aDamagedCopyIsReportedAndCanBeDiscarded() {
        dataHome_->write("forerun/autosave/a.unsaved/project.forerun", "damaged");
        dataHome_->write("forerun/autosave/b.unsaved/.forerun-0.tmp", "never finished");
        Driver driver;
        const Autosave& autosave = driver.window.startAutosave(folder());
        answerNotice(driver, "Recover");
        QCOMPARE(driver.problems().size(), 1U);
        answerNotice(driver, "Discard");
        catchUp(autosave);
        QCOMPARE(noticesOf(driver), "");
        QVERIFY(leftOnDisk().isEmpty());
    }

    void closingWithoutSavingLeavesNothing() {
        {
            Driver driver;
            const Autosave& autosave = driver.window.startAutosave(folder());
            driver.openDiamond();
            chooseAlgorithmIn(driver, "peft");
            catchUp(autosave);
            QVERIFY(!leftOnDisk().isEmpty());
            QTimer::singleShot(0, [] {
                qobject_cast<QMessageBox*>(QApplication::activeModalWidget())
                    ->button(QMessageBox::Discard)
                    ->click();
            });
            driver.window.close();
            QTRY_VERIFY_WITH_TIMEOUT(!driver.window.isVisible(), noticePatienceMs);
        }
        QVERIFY(leftOnDisk().isEmpty());
    }

    void aFailingAutosaveSaysSo() {
        dataHome_->write("forerun", "a file where the folder should be");
        Driver driver;
        const Autosave& autosave = driver.window.startAutosave(folder());
        driver.openDiamond();
        chooseAlgorithmIn(driver, "peft");
        catchUp(autosave);
        VERIFY_CONTAINS(noticesOf(driver), "Autosave failed");
    }

    void theNextWindowLooksLikeTheLast() {
        Driver last;
        last.window.restoreLastState();
        last.openDiamond();
        last.window.resize(last.window.width(), 590);
        last.window.showView("models");
        last.the<QSplitter>().setSizes({0, 900, 300});
        last.settle();
        last.window.close();

        Driver next;
        next.window.restoreLastState();
        next.openDiamond();
        QCOMPARE(next.window.height(), 590);
        QVERIFY(next.the<ModelsView>().isVisible());
        QCOMPARE(next.the<QSplitter>().sizes().first(), 0);

        // The program's settings are not this test's.
        QSettings programs("forerun", "forerun-workbench");
        programs.setValue("window/geometry", next.window.saveGeometry());
        programs.sync();
        const QString shot = qt(next.scratch.path("shot.png").string());
        QCOMPARE(QProcess::execute(FORERUN_BIN_DIR "/forerun-workbench", {"--screenshot", shot}),
                 0);
        QCOMPARE(QImage(shot).size(), QSize(1280, 720));
    }
};

FORERUN_SUITE(RecoveryTest)

} // namespace forerun::test

#include "recovery_test.moc"
