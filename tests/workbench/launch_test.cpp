// The workbench as a process.
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace forerun::test {

class LaunchTest : public QObject {
    Q_OBJECT

    struct Launch {
        int status;
        QString errors;
    };

    Scratch scratch_;

    QString shot() const { return QString::fromStdString(scratch_.path("shot.png")); }

    // With no display, unless `wrapper` provides one.
    Launch launch(const QStringList& arguments, const QStringList& wrapper = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QFile::remove(shot());
        QStringList words = wrapper + QStringList(FORERUN_BIN_DIR "/forerun-workbench") + arguments;
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(examplePath("variant-calling")));
        const QString program = words.takeFirst();
        process.start(program, words);
        const bool ended =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardError()};
    }

private slots:
    void eachViewGivesItsOwnScreenshot() {
        QList<QImage> seen;
        for (const char* view : {"workflow", "resources", "models", "schedule", "monitor"}) {
            QCOMPARE(launch({"workflow.yaml", "pool.yaml", "--view", view, "--screenshot", shot()})
                         .status,
                     0);
            const QImage image(shot());
            QCOMPARE(image.size(), QSize(1280, 720));
            QVERIFY(!seen.contains(image));
            seen += image;
        }
    }

    void theViewThatIsAskedForWinsOverWhatRecordsSuggest() {
        const QString runs =
            QString::fromStdString(scratch_.write("runs.csv", "n,time\n1,1\n2,2\n"));
        const auto shotOf = [&](const char* view) {
            launch({runs, "--view", view, "--screenshot", shot()});
            return QImage(shot());
        };
        const QImage schedule = shotOf("schedule");
        QVERIFY(!schedule.isNull() && schedule != shotOf("models"));
    }

    void itRunsOnARealXServer() {
        if (QStandardPaths::findExecutable("xvfb-run").isEmpty()) {
            QSKIP("xvfb-run is not installed");
        }
        const Launch result =
            launch({"workflow.yaml", "--theme", "dark", "--screenshot", shot()},
                   {"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QVERIFY(QImage(shot()).pixelColor(640, 10).lightness() < 80);
    }

    void badInputExitsWithTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("file") << QStringList{"absent.yaml", "--screenshot", shot()}
                              << "absent.yaml: error: cannot read it";
        QTest::newRow("view") << QStringList{"--view", "gant", "--screenshot", shot()}
                              << "choose from workflow";
        QTest::newRow("option") << QStringList{"--nonsense"} << "--help";
        QTest::newRow("no display") << QStringList{"workflow.yaml"} << "there is no display";
    }
    void badInputExitsWithTwo() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, message);
        const Launch result = launch(arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
    }
};

FORERUN_SUITE(LaunchTest)

} // namespace forerun::test

#include "launch_test.moc"
