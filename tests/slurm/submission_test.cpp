// Whatever happens around a call of sbatch, each attempt becomes exactly one job.
#include "core/base/files.h"
#include "core/execution/launch/control.h"
#include "tests/support/trial_slurm.h"

namespace forerun::test {
namespace {

const std::string threeTasks = R"(
parameters: {parts: [a, b, c]}
tasks: [{id: part, foreach: {p: parts}, command: "echo ran >> {p}"}]
)";

const std::string onlyTheFirstCall = R"(mkdir "$here/called" 2>/dev/null || exec "$real" "$@"; )";
const std::string timeOut = "echo 'sbatch: error: Batch job submission failed: Socket timed out "
                            "on send/recv operation' >&2; exit 1";

} // namespace

class SubmissionTest : public QObject {
    Q_OBJECT

    std::optional<TrialSlurm> slurm_;

    void checkEachRanOnce(Bench& bench) {
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("a") + bench.read("b") + bench.read("c"), "ran\nran\nran\n");
        CHECK_EQUAL(slurm_->endedJobsOf(bench.run()).size(), 3U);
        CHECK_EQUAL(bench.run().history.attempts().size(), 3U);
    }

private slots:
    void initTestCase() {
        slurm_.emplace();
        SKIP_IF_ANY(slurm_->failure());
    }

    void cleanupTestCase() { slurm_.reset(); }

    void aJobWhoseAnswerWasLostIsFoundByName() {
        const StandIn sbatch("sbatch",
                             onlyTheFirstCall + R"("$real" --hold "$@" >"$here/id"; )" + timeOut);
        Bench bench;
        bench.launch(threeTasks, trialPool());
        bench.await([](const Run& run) { return !run.history.jobs().empty(); });
        slurm_->ask("scontrol release " + readFile(sbatch.folder() / "id"));
        checkEachRanOnce(bench);
    }

    void aJobThatNeverArrivedIsSubmittedAgain() {
        const StandIn sbatch("sbatch", onlyTheFirstCall + timeOut);
        Bench bench;
        bench.launch(threeTasks, trialPool());
        checkEachRanOnce(bench);
    }

    void aJobThatSlurmHasForgottenIsFoundByItsFiles() {
        const StandIn sbatch(
            "sbatch",
            onlyTheFirstCall +
                R"(until [ -e "$here/go" ]; do sleep 0.05; done; "$real" "$@" >/dev/null; )" +
                timeOut);
        Bench bench;
        bench.launch(threeTasks, trialPool());
        waitUntil([&] { return exists(sbatch.folder() / "called"); });
        bench.killRunner();
        writeFile(sbatch.folder() / "go", "");
        waitUntil([&] { return !bench.read("c").empty(); });
        // Slurm would take minutes to forget them.
        slurm_->endedJobsOf(bench.run());
        const StandIn squeue("squeue", R"("$real" "$@" >/dev/null)");
        resumeRun(bench.run().folder.root);
        checkEachRanOnce(bench);
    }

    void aNewRunnerWaitsForTheSbatchOfTheOldOne() {
        const StandIn sbatch(
            "sbatch",
            onlyTheFirstCall +
                R"(until [ -e "$here/go" ]; do sleep 0.05; done; sleep 1; exec "$real" "$@")");
        Bench bench;
        bench.launch(threeTasks, trialPool());
        waitUntil([&] { return exists(sbatch.folder() / "called"); });
        bench.killRunner();
        resumeRun(bench.run().folder.root);
        writeFile(sbatch.folder() / "go", "");
        checkEachRanOnce(bench);
    }

    void aLimitOnSubmittedJobsIsWaitedOut() {
        const StandIn sbatch("sbatch", R"sh(
if [[ $* == *--array* || -n $(squeue -h) ]]; then echo 'sbatch: error: AssocMaxSubmitJobLimit' >&2; exit 1; fi
exec "$real" "$@")sh");
        Bench bench;
        bench.launch(threeTasks, trialPool());
        checkEachRanOnce(bench);
    }
};

FORERUN_SUITE(SubmissionTest)

} // namespace forerun::test

#include "submission_test.moc"
