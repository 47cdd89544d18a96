// Measuring real processes. The machine may be busy, so no time has a tight upper bound.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/keeper/disturbance.h"
#include "core/execution/measure.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <thread>

namespace forerun::test {
namespace {

constexpr double mebibytes = 1 << 20;

/// Fills a buffer of 100 MiB, and keeps it while it waits for a reader that never reads.
const std::string holdMemory =
    "dd if=/dev/zero bs=100M count=1 2>/dev/null | { head -c1; sleep 2; }";

MeasuredRun measureScript(const std::string& script, const std::filesystem::path& folder = ".",
                          std::optional<double> limit = {}, const Progress& progress = {}) {
    return measureCommand({{"bash", "-c", script}, folder, limit}, progress);
}

/// Leaves a grandchild that has a session of its own, no parent, and no ear for SIGTERM.
const std::string leaveOrphan =
    "(setsid bash -c 'trap \"\" TERM; echo $$ > pid; exec sleep 100' &);"
    "until [ -s pid ]; do sleep 0.01; done;";

bool orphanLives(const Scratch& scratch) {
    return std::filesystem::exists("/proc/" + std::string(trim(readFile(scratch.path("pid")))));
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void theMemoryOfChildrenAndOrphansIsSummed() {
        const auto run = measureScript(fmt::format("(setsid bash -c '{0}' &); {0}", holdMemory));
        CHECK_NEAR(run.figures.peakMemory.value(), 215 * mebibytes, 15 * mebibytes);
    }

    void pagesThatForkedWorkersShareCountOnce() {
        const auto run = measureScript(
            "exec perl -e '$x = q(a); $x x= 100 << 20; fork; fork; sleep 1; 1 while wait > 0'");
        CHECK_NEAR(run.figures.peakMemory.value(), 110 * mebibytes, 15 * mebibytes);
    }

    void aBriefPeakIsSeenAndTheCallersSizeIsNot() {
        const std::vector<char> ballast(200U << 20U, 1);
        QVERIFY(measureCommand({{"true"}}).figures.peakMemory.value() < 10 * mebibytes);
        const auto brief =
            measureCommand({{"dd", "if=/dev/zero", "of=/dev/null", "bs=20M", "count=1"}});
        CHECK_NEAR(brief.figures.peakMemory.value(), 25 * mebibytes, 5 * mebibytes);
    }

    void aPipelineCountsAllItsParts() {
        const RunFigures figures = measureScript("head -c 30M /dev/zero | cat | sha256sum").figures;
        QCOMPARE(figures.outcome, Outcome::Succeeded);
        CHECK_NEAR(figures.readBytes.value(), 90 * mebibytes, mebibytes);
        CHECK_NEAR(figures.writtenBytes.value(), 60 * mebibytes, 1000);
        QVERIFY(figures.cpuTime.value() > 0.01);
    }

    void sleepingTakesTimeButNoCpu() {
        const RunFigures figures = measureCommand({{"sleep", "0.3"}}).figures;
        QVERIFY(figures.time >= 0.3);
        QVERIFY(figures.cpuTime.value() < 0.1);
        QCOMPARE(figures.writtenBytes, 0);
    }

    void noProcessOutlivesTheCommandOrItsTimeLimit() {
        const Scratch ended;
        QCOMPARE(measureScript(leaveOrphan, ended.path()).figures.outcome, Outcome::Succeeded);
        QVERIFY(!orphanLives(ended));
        const Scratch limited;
        const RunFigures figures =
            measureScript(leaveOrphan + "sleep 100", limited.path(), 1).figures;
        QCOMPARE(figures.outcome, Outcome::TimedOut);
        QVERIFY(figures.time >= 1 && figures.time < 20 && !figures.exitCode);
        QVERIFY(!orphanLives(limited));
    }

    void cancellingLeavesNoProcess() {
        const Scratch scratch;
        std::stop_source stop;
        const std::jthread canceller([&](const std::stop_token& over) {
            while (!over.stop_requested() && !std::filesystem::exists(scratch.path("ready"))) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 measureScript(leaveOrphan + "touch ready; sleep 100",
                                               scratch.path(), {}, Progress(stop.get_token())));
        QVERIFY(!orphanLives(scratch));
    }

    void endsAreToldApartAndOnlyTheLastOutputIsKept() {
        const MeasuredRun run = measureScript("cat; seq 100000 >&2; echo result; exit 3");
        QCOMPARE(run.figures.outcome, Outcome::Failed);
        QCOMPARE(run.figures.exitCode, 3);
        CHECK_EQUAL(run.lastWords(), "99999 / 100000");
        QVERIFY(run.outputTail.size() <= 4096);
        QCOMPARE(measureScript("kill -KILL $$").figures.outcome, Outcome::Killed);
        QCOMPARE(measureScript("ulimit -c 0; kill -SEGV $$").figures.outcome, Outcome::Failed);
        CHECK_REFUSED(measureCommand({{"no-such-program"}}), "no program 'no-such-program'");
        CHECK_REFUSED(measureCommand({{"/"}}), "cannot run '/'");
    }

    void onlyOthersLoadDisturbs() {
        // One thread that had a core half of the time.
        CHECK_NEAR(CoreContest{2, 10, 5, 5, 15}.delay(), 5, 1e-9);
        // Eight threads on two cores wait for each other.
        QVERIFY(!(CoreContest{2, 10, 19.9, 60, 0.1}.disturbed()));
        // The same, but others took one of the cores.
        CHECK_NEAR(CoreContest{2, 10, 10, 70, 10}.delay(), 5, 1e-9);
        // Two threads that chose to share a core, on an idle machine.
        QVERIFY(!(CoreContest{8, 10, 10, 10, 0}.disturbed()));
        // Others were busy on other cores.
        QVERIFY(!(CoreContest{8, 10, 10, 0.01, 70}.disturbed()));
    }
};

FORERUN_SUITE(MeasureTest)

} // namespace forerun::test

#include "measure_test.moc"
