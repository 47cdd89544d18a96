// What Forerun writes for Slurm, and reads from it, tried on a real one.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/builders.h"
#include "tests/support/trial_slurm.h"

namespace forerun::test {
namespace {

Exited exportScripts(const Bench& bench, const std::string& workflow, const std::string& pool) {
    bench.write("workflow.yaml", workflow);
    bench.write("pool.yaml", pool);
    return runForerun(
        {"export", "workflow.yaml", "--to", "sbatch", "--pool", "pool.yaml", "-o", "out/"},
        bench.path());
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

    std::optional<TrialSlurm> slurm_;

    void awaitEmptyQueue() const {
        waitUntil([&] { return slurm_->ask("squeue -h").empty(); });
    }

private slots:
    void initTestCase() {
        slurm_.emplace();
        SKIP_IF_ANY(slurm_->failure());
    }

    void cleanupTestCase() { slurm_.reset(); }

    void exportedScriptsRunInFoldersThatSlurmWouldExpand() {
        for (const char* name : {"ex%j", "ex\\b %j"}) {
            const Trace trace(name);
            Bench bench;
            bench.folderName = name;
            CHECK_EQUAL(
                exportScripts(bench, "tasks: [{id: a, command: touch made}]", trialPool()).status,
                0);
            CHECK_EQUAL(runProgram({"bash", "out/submit.sh"}, bench.path()).status, 0);
            awaitEmptyQueue();
            QVERIFY(exists(bench.path("made")) && !is_empty(bench.path("slurm-logs")));
        }
    }

    void exportedScriptsRunThePlanWithoutForerun() {
        Bench bench;
        bench.folderName = "it's $here";
        const Exited exported =
            exportScripts(bench, R"yaml(
parameters: {values: ["a b", "$(touch x); '\""]}
tasks:
  - {id: say, foreach: {v: values}, command: "sleep 1; echo {v} > said/{v}", outputs: ["said/{v}"]}
  - {id: join, after: [say], cores: 2, time: 5min, memory: 100MiB,
     command: "LC_ALL=C sort said/* > all; scontrol show job $SLURM_JOB_ID > job"}
  - {id: forgetful, command: "true", outputs: [never]}
  - {id: orphan, inputs: [never], command: touch orphan}
)yaml",
                          trialPool(R"(options: [--comment, 'it''s "#1" \ $x'])"));
        CHECK_EQUAL(exported.status, 0);
        const Exited submitted = runProgram({bench.path("out/submit.sh")}, "/");
        CHECK_EQUAL(submitted.err, "");
        CHECK_EQUAL(split(trim(submitted.out), '\n').size(), 5U);
        awaitEmptyQueue();
        CHECK_EQUAL(bench.read("all"), "$(touch x); '\"\na b\n");
        CHECK_CONTAINS(bench.read("job"), "CPUs/Task=2");
        CHECK_CONTAINS(bench.read("job"), R"(Comment=it's "#1" \ $x)");
        QVERIFY(!exists(bench.path("orphan")));
    }

    void aRefusedScriptLeavesNothingRunning() {
        const Bench bench;
        exportScripts(bench,
                      "tasks: [{id: a, command: touch a}, {id: b, command: 'true', memory: 1TiB, "
                      "after: [a]}]",
                      "clusters: [{name: plain, nodes: 1, memory: 1TiB}]");
        const Exited submitted = runProgram({bench.path("out/submit.sh")}, "/");
        CHECK_CONTAINS(submitted.err, "Batch job submission failed");
        QVERIFY(submitted.status > 0);
        awaitEmptyQueue();
        QVERIFY(!exists(bench.path("a")));
    }

    void anExportReplacesOnlyItsOwnFilesAndNeedsOneSlurm() {
        const Bench bench;
        const std::string workflow =
            "tasks: [{id: a, command: 'true', time: 1h}, {id: b, command: 'true', time: 1h}]";
        CHECK_EQUAL(exportScripts(bench, workflow, trialPool()).status, 0);
        CHECK_EQUAL(exportScripts(bench, workflow, trialPool()).status, 0);
        CHECK_CONTAINS(exportScripts(bench, workflow,
                                     "clusters: [{name: e, nodes: 1, slurm: {host: east}}, "
                                     "{name: w, nodes: 1, slurm: {host: west}}]")
                           .err,
                       "differ in their host");
        bench.write("out/submit.sh", "#!/bin/bash\nmine\n");
        CHECK_CONTAINS(exportScripts(bench, workflow, trialPool()).err, "which it did not write");
        CHECK_EQUAL(bench.read("out/submit.sh"), "#!/bin/bash\nmine\n");
    }

    void sbatchTakesTheAdvice() {
        const Scratch scratch;
        std::string runs = "kind,time,cpu_time,peak_memory,cores\n";
        for (int i = 0; i < 40; ++i) {
            runs += "map,1000s,2000s,1GiB,2\n";
        }
        scratch.write("runs.csv", runs);
        const Exited advice = runForerun({"advise", "runs.csv", "--to", "sbatch"}, scratch.path());
        scratch.write("job", "#!/bin/sh\n" + advice.out + "scontrol show job $SLURM_JOB_ID\n");
        CHECK_EQUAL(runProgram({"sbatch", "--wait", "-o", "out", "job"}, scratch.path()).err, "");
        CHECK_CONTAINS(readFile(scratch.path("out")), "CPUs/Task=2");
        CHECK_CONTAINS(readFile(scratch.path("out")), "TimeLimit=00:1");
    }

    void slurmsOwnListingsOpenAsPools() {
        const Scratch scratch;
        for (const std::string command :
             {"sinfo -N -l", "scontrol show nodes", "scontrol -o show nodes",
              "sinfo -o '%P %D %c %m %T %N'", "cat slurm.conf"}) {
            const Trace trace(command);
            const Pool pool = poolIn(scratch.write("listing", slurm_->ask(command)));
            CHECK_EQUAL(pool.totalNodes(), 3U);
            CHECK_EQUAL(pool.totalCores(), 12U);
            CHECK_EQUAL(pool.clusters[ClusterId(0)].memory, 2000.0 * (1 << 20));
        }
    }
};

FORERUN_SUITE(ScriptsTest)

} // namespace forerun::test

#include "scripts_test.moc"
