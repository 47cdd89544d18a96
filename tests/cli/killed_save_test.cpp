// Kills the real program while it saves.
#include "core/base/files.h"
#include "core/project/storage/store.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <fmt/format.h>

#include <chrono>
#include <random>
#include <thread>

namespace forerun::test {

class KilledSaveTest : public QObject {
    Q_OBJECT

    using Clock = std::chrono::steady_clock;

    Scratch scratch_;

    QString folder() const { return QString::fromStdString(scratch_.path()); }
    qsizetype scratchFiles() const {
        return QDir(folder()).entryList({".forerun-*.tmp"}, QDir::Files | QDir::Hidden).size();
    }

    // Returns once the import has begun to write, or has ended.
    void startSaving(QProcess& process) const {
        const qsizetype before = scratchFiles();
        process.setWorkingDirectory(folder());
        process.start(FORERUN_BIN_DIR "/forerun", {"import", "large.yaml", "-o", "p.forerun"});
        while (process.state() != QProcess::NotRunning && scratchFiles() == before) {
            process.waitForFinished(1);
        }
    }

    // How long the save took.
    Clock::duration importWhole() const {
        QProcess process;
        startSaving(process);
        const Clock::time_point start = Clock::now();
        process.waitForFinished(120'000);
        return Clock::now() - start;
    }

private slots:
    void theProjectIsTheOldOneOrTheNewOneWhole() {
        std::string large = "name: large\ntasks:\n";
        for (int i = 0; i < 400; ++i) {
            large += fmt::format("  - {{id: t{}, time: 1, command: echo {:x<400}}}\n", i, "");
        }
        scratch_.write("large.yaml", large);
        scratch_.write("small.yaml", "name: small\ntasks: [{id: a, time: 1}]\n");
        const std::filesystem::path project = scratch_.path("p.forerun");
        QCOMPARE(runForerun({"import", "small.yaml", "-o", "p.forerun"}, scratch_.path()).status,
                 0);
        const std::string oldBytes = readFile(project);
        const Clock::duration saving = importWhole();
        const std::string newBytes = readFile(project);
        QCOMPARE(loadProject(project).workflows.entries.size(), 2U);

        // A kill that leaves a scratch file came in the middle of a save.
        constexpr int wantedHits = 6;
        std::mt19937 random(1);
        for (int round = 0; round < 300 && (round < 16 || scratchFiles() < wantedHits); ++round) {
            writeFile(project, oldBytes);
            QProcess process;
            startSaving(process);
            std::this_thread::sleep_for(saving * static_cast<int>(random() % 100) /
                                        (100 << (round % 4)));
            process.kill();
            process.waitForFinished(120'000);
            const std::string found = readFile(project);
            QVERIFY2(found == oldBytes || found == newBytes, qPrintable(QString::number(round)));
        }
        QVERIFY(scratchFiles() >= wantedHits);

        // Each round has met the lock and the scratch files of the last, as this import does.
        writeFile(project, oldBytes);
        importWhole();
        QVERIFY(readFile(project) == newBytes);
        QVERIFY(!std::filesystem::exists(scratch_.path("p.forerun.lock")));
    }
};

FORERUN_SUITE(KilledSaveTest)

} // namespace forerun::test

#include "killed_save_test.moc"
