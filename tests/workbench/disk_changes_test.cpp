// What the window does when other programs change its files.
#include "core/base/files.h"
#include "core/project/storage/store.h"
#include "tests/support/suite.h"
#include "tests/workbench/notices.h"

#include <QSignalSpy>

namespace forerun::test {

class DiskChangesTest : public QObject {
    Q_OBJECT

    static void changeElsewhere(const QString& file, const std::string& algorithm) {
        Project project = loadProject(toPath(file));
        project.algorithm = algorithm;
        saveProject(project, toPath(file));
    }

    // After the next whole look at the disk; the first may have begun before now.
    static QString noticesOnceChecked(const Driver& driver) {
        QSignalSpy checks(&driver.the<DiskNotice>().watcher(), &DiskWatcher::checked);
        if (!QTest::qWaitFor([&] { return checks.size() >= 2; }, noticePatienceMs)) {
            qFatal("the files were never checked");
        }
        return noticesOf(driver);
    }

private slots:
    void ourOwnSavesAreNoNews() {
        Driver driver;
        const QString file = savedDiamond(driver);
        for (const char* algorithm : {"heft", "peft", "cpop"}) {
            Edits(driver.workspace.document).chooseAlgorithm(algorithm);
            driver.window.files().save();
        }
        driver.settle();
        QCOMPARE(noticesOnceChecked(driver), "");
        QCOMPARE(loadProject(toPath(file)).algorithm, "cpop");
        QVERIFY(!driver.workspace.document.isModified());
    }

    void anImportIsReloadedHoweverItWasWritten() {
        Driver driver;
        driver.openDiamond();
        const auto file = driver.scratch.path("diamond.yaml");
        const Document& document = driver.workspace.document;

        writeFile(file, "name: renamed\ntasks: [{id: a, time: 1}]\n");
        VERIFY_CONTAINS(noticesOnceChecked(driver), "diamond.yaml");
        answerNotice(driver, "Reload");
        QCOMPARE(document.project().workflows.names(), std::vector<std::string>{"renamed"});
        QCOMPARE(noticesOf(driver), "");

        driver.write("diamond.yaml", "name: in place\ntasks: [{id: a, time: 1}]\n");
        VERIFY_CONTAINS(noticesOnceChecked(driver), "diamond.yaml");
        answerNotice(driver, "Reload");
        QCOMPARE(document.project().workflows.active()->name, "in place");
        driver.workspace.document.history().undo();
        QCOMPARE(document.project().workflows.active()->name, "renamed");
    }

    void aChangedProjectIsReloaded() {
        Driver driver;
        changeElsewhere(savedDiamond(driver), "peft");
        VERIFY_CONTAINS(noticesOnceChecked(driver), "diamond.forerun");
        answerNotice(driver, "Reload");
        QCOMPARE(driver.workspace.document.project().algorithm, "peft");
        QCOMPARE(noticesOf(driver), "");
    }

    void anIgnoredChangeIsStillNotSavedOver() {
        Driver driver;
        const QString file = savedDiamond(driver);
        chooseAlgorithmIn(driver, "heft");
        changeElsewhere(file, "peft");
        VERIFY_CONTAINS(noticesOnceChecked(driver), "diamond.forerun");
        answerNotice(driver, "Ignore");
        QCOMPARE(noticesOnceChecked(driver), "");

        driver.window.files().save();
        driver.settle();
        VERIFY_CONTAINS(noticesOf(driver), "Not saved");
        QCOMPARE(loadProject(toPath(file)).algorithm, "peft");
        QVERIFY(driver.workspace.document.isModified());

        answerNotice(driver, "Overwrite");
        QCOMPARE(loadProject(toPath(file)).algorithm, "heft");
        QCOMPARE(noticesOf(driver), "");
    }

    void aDeletedProjectIsSavedAgain() {
        Driver driver;
        const QString file = savedDiamond(driver);
        QVERIFY(QFile::remove(file));
        driver.window.files().save();
        driver.settle();
        QVERIFY(isDatabase(toPath(file)));
    }
};

FORERUN_SUITE(DiskChangesTest)

} // namespace forerun::test

#include "disk_changes_test.moc"
