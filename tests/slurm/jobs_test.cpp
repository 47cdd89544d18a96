// Runs on a real Slurm, from its login node.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "tests/support/trial_slurm.h"

#include <QStandardPaths>

namespace forerun::test {

class JobsTest : public QObject {
    Q_OBJECT

    std::optional<TrialSlurm> slurm_;

private slots:
    void initTestCase() {
        slurm_.emplace(Texts{
            "--set", "MaxArraySize=5", "--set", "JobAcctGatherType=jobacct_gather/linux", "--set",
            "JobAcctGatherFrequency=task=1", "--set", "JobAcctGatherParams=OverMemoryKill", "--set",
            "PartitionName=brief Nodes=ALL MaxTime=1"});
        SKIP_IF_ANY(slurm_->failure());
    }

    void cleanupTestCase() { slurm_.reset(); }

    void jobsGetWhatWasPlannedAndWideStepsAreArrays() {
        Bench bench;
        bench.launch(R"(
parameters: {parts: [a, b, c, d, e, f, g, h]}
tasks:
  - {id: wide, foreach: {p: parts}, command: "echo {p} > {p}.txt", outputs: ["{p}.txt"], time: 1s}
  - id: join
    command: cat ?.txt > all; scontrol show job $SLURM_JOB_ID > job; echo hello
    after: [wide]
    time: 10min
    cores: 3
    memory: 300MiB
)",
                     trialPool("options: ['--comment=two words']"));
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("all"), "a\nb\nc\nd\ne\nf\ng\nh\n");
        CHECK_EQUAL(bench.logOf("join"), "hello\n");
        const AttemptFacts join = bench.attemptsOf("join").at(0);
        const int minutes = static_cast<int>(join.request.time.value() / 60);
        for (const std::string& part :
             Texts{"JobId=" + join.job + ' ', "Partition=main", "Requeue=0", "CPUs/Task=3",
                   "Comment=two words", "Dependency=(null)",
                   fmt::format("TimeLimit={:02}:{:02}:00", minutes / 60, minutes % 60),
                   fmt::format("MinMemoryNode={}M", join.request.memory.value() / (1 << 20))}) {
            CHECK_CONTAINS(bench.read("job"), part);
        }
        QVERIFY(join.end->figures.cpuTime.has_value());
        const Texts ended = slurm_->endedJobsOf(bench.run());
        CHECK_EQUAL(ended.size(), 9U);
        CHECK_EQUAL(bench.run().history.jobs().size(), 9U);
        CHECK_EQUAL(std::ranges::count_if(ended,
                                          [](const std::string& line) {
                                              return line.find("ArrayTaskId=") != std::string::npos;
                                          }),
                    8);
    }

    void aTaskOfSeveralNodesGetsThemAndRunsOnce() {
        Bench bench;
        bench.launch(
            "tasks: [{id: a, nodes: 2, cores: 3, command: 'echo $SLURM_NNODES $SLURM_NTASKS'}]",
            trialPool());
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.logOf("a"), "2 6\n");
    }

    void namesAndValuesStayText() {
        for (const std::string folder : {"it's 100%j; $(touch x) \"|\"", "back\\slash"}) {
            Bench bench;
            bench.folderName = folder;
            bench.launch(R"yaml(
parameters: {values: ["a b", "$(touch x); '\"|%j\\"]}
tasks:
  - {id: "-say $x; it's", foreach: {v: values}, command: "printf %s {v} > {v}.out", outputs: ["{v}.out"]}
)yaml",
                         trialPool());
            CHECK_EQUAL(bench.end(), "finished");
            for (const std::string value : {"a b", "$(touch x); '\"|%j\\"}) {
                CHECK_EQUAL(bench.read(value + ".out"), value);
            }
        }
    }

    void aRejectedJobNamesTheTaskAndTheCause() {
        Bench bench;
        bench.launch("tasks: [{id: one, command: 'true', retries: 3}, {id: two, command: 'true', "
                     "after: [one]}]",
                     trialPool("options: [--partition=nowhere]"));
        const std::string end = bench.end();
        CHECK_CONTAINS(end, "'one'");
        CHECK_CONTAINS(end, "Invalid partition name specified");
        CHECK_CONTAINS(bench.logOf("one"), "Invalid partition name specified");
        CHECK_EQUAL(bench.attemptsOf("one").size(), 1U);
        QVERIFY(bench.attemptsOf("two").empty());
    }

    void aMissingSbatchIsSaid() {
        const Scratch programs;
        for (const QString program : {"bash", "cat", "head"}) {
            std::filesystem::create_symlink(QStandardPaths::findExecutable(program).toStdString(),
                                            programs.path(program.toStdString()));
        }
        const ScopedVariable path("PATH", programs.path());
        Bench bench;
        bench.launch("tasks: [{id: one, command: 'true'}]", trialPool());
        CHECK_CONTAINS(bench.end(), "on this computer: there is no sbatch");
        CHECK_CONTAINS(bench.logOf("one"), "there is no sbatch");
    }

    void aMissingProgramIsSaidAndItsChildrenNeverStart() {
        Bench bench;
        bench.launch("tasks: [{id: one, command: no-such-program}, {id: two, command: 'true', "
                     "after: [one]}]",
                     trialPool());
        CHECK_CONTAINS(bench.end(), "no-such-program: command not found");
        CHECK_EQUAL(slurm_->endedJobsOf(bench.run()).size(), 1U);
    }

    void aJobThatOutgrowsItsMemoryGetsMore() {
        Bench bench;
        bench.launch(R"(
tasks:
  - id: grow
    command: >-
      [ -e tried ] || { touch tried; dd if=/dev/zero bs=600M count=1 | sleep 100; }
    time: 10min
    memory: 100MiB
)",
                     trialPool());
        CHECK_EQUAL(bench.end(), "finished");
        const auto attempts = bench.attemptsOf("grow");
        CHECK_EQUAL(attempts.size(), 2U);
        CHECK_EQUAL(nameOf(attempts[0].end->figures.outcome), nameOf(Outcome::OutOfMemory));
        QVERIFY(attempts[1].request.memory > attempts[0].request.memory);
    }

    void aJobWhoseNodeFailsIsTriedAgainForFree() {
        Bench bench;
        bench.launch("tasks: [{id: one, command: '[ -e node ] || { echo $SLURMD_NODENAME > node; "
                     "sleep 100; }'}]",
                     trialPool());
        waitUntil([&] { return !bench.read("node").empty(); });
        const std::string update =
            "scontrol update NodeName=" + std::string(trim(bench.read("node")));
        slurm_->ask(update + " State=DOWN Reason=test");
        CHECK_EQUAL(bench.end(), "finished");
        slurm_->ask(update + " State=RESUME");
        CHECK_CONTAINS(bench.attemptsOf("one").at(0).end->cause, "the node of job");
    }

    void aJobThatIsCancelledFromOutsideUsesARetry() {
        Bench bench;
        bench.launch(R"(
tasks:
  - {id: again, command: "[ -e a ] || { touch a; sleep 100; }", retries: 1}
  - {id: once, command: "touch b; sleep 100"}
  - {id: child, command: "true", after: [once]}
)",
                     trialPool());
        waitUntil([&] { return exists(bench.path("a")) && exists(bench.path("b")); });
        slurm_->ask("scancel --me");
        CHECK_CONTAINS(bench.end(), "was cancelled from outside");
        QVERIFY(bench.run().taskStates[bench.task("again")] == TaskState::Finished);
        QVERIFY(bench.run().taskStates[bench.task("once")] == TaskState::Failed);
        QVERIFY(bench.attemptsOf("child").empty());
    }

    void aJobThatCanNeverStartIsATrouble() {
        Bench bench;
        bench.launch("tasks: [{id: one, command: 'true', time: 1h}]",
                     trialPool("options: [--partition=brief]"));
        bench.await([](const Run& run) { return !run.history.troubles().empty(); });
        CHECK_CONTAINS(bench.run().history.troubles().begin()->second.text, "back: Partition");
    }

    void cancelLeavesNoJobEvenIfTheRunnerHadDied() {
        for (const bool killed : {false, true}) {
            Bench bench;
            bench.launch(R"(
parameters: {parts: [a, b, c, d, e]}
tasks: [{id: long, foreach: {p: parts}, cores: 4, command: "echo $$ > {p}; exec sleep 500"}]
)",
                         trialPool());
            waitUntil([&] { return !bench.read("a").empty(); });
            if (killed) {
                bench.killRunner();
            }
            cancelRun(bench.run().folder.root);
            CHECK_EQUAL(bench.end(), "cancelled");
            CHECK_EQUAL(slurm_->ask("squeue -h"), "");
            QVERIFY(!std::filesystem::exists("/proc/" + std::string(trim(bench.read("a")))));
        }
    }
};

FORERUN_SUITE(JobsTest)

} // namespace forerun::test

#include "jobs_test.moc"
