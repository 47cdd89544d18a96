// Avoided nodes, restarts and moves between clusters, on a real Slurm that does not see our files.
#include "core/base/files.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/replan.h"
#include "core/execution/feedback/requests.h"
#include "core/execution/run/run_records.h"
#include "core/execution/slurm/sbatch.h"
#include "tests/support/trial_slurm.h"

namespace forerun::test {
namespace {

/// The runner's answer.
std::string steer(Bench& bench, const Wishes& wishes) {
    const std::string request = requestReplan(bench.run(), wishes);
    bench.await([&](const Run& run) { return !answerTo(request, run.history).empty(); });
    return answerTo(request, bench.run().history).front().text;
}

void awaitRunning(Bench& bench, std::size_t count) {
    bench.await([&](const Run& run) { return run.count(TaskState::Running) == count; });
}

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> hidden_;
    std::optional<TrialSlurm> slurm_;

    std::string hereAndFar(double speedHere) const {
        return fmt::format(
            "clusters: [{{name: here, nodes: 1, speed: {}, local: true}}, {{name: far, "
            "nodes: 1, slurm: {{host: steered, workdir: '{}'}}}}]",
            speedHere, hidden_->path(QTest::currentTestFunction()).string());
    }

private slots:
    void initTestCase() {
        hidden_.emplace();
        slurm_.emplace(Texts{"--ssh", "steered", "--hide", hidden_->path(), "--set",
                             "PartitionName=single Nodes=n3"});
        SKIP_IF_ANY(slurm_->failure());
    }

    void cleanupTestCase() { slurm_.reset(); }

    void thePoolsOwnExclusionsAreKept() {
        const SlurmTarget target{.options = {"--exclude=a[1-2]", "-x", "b", "-xc", "--exclusive"}};
        CHECK_EQUAL(slurm::exclusionList(target, {"n1"}), "n1,a[1-2],b,c");
    }

    void aRestartedJobGetsAnotherNode() {
        Bench bench;
        bench.launch(R"(tasks: [{id: t, time: 1min, command: 'echo $SLURMD_NODENAME >> nodes; )"
                     R"(if mkdir first; then sleep 300; fi'}])",
                     trialPool());
        awaitRunning(bench, 1);
        waitUntil([&] { return std::filesystem::exists(bench.path("first")); });
        CHECK_CONTAINS(steer(bench, {.restart = {findOpenAttempt(bench.run(), "t")}}),
                       "away from n");
        CHECK_EQUAL(bench.end(), "finished");
        const std::vector<AttemptFacts> attempts = bench.attemptsOf("t");
        CHECK_EQUAL(bench.read("nodes"), attempts.at(0).node + '\n' + attempts.at(1).node + '\n');
        QVERIFY(attempts[0].node != attempts[1].node);
    }

    // The pool promises a second node, which the partition lacks.
    void aBadNodeIsBetterThanNone() {
        Bench bench;
        bench.launch("tasks: [{id: t, time: 1min, command: 'if mkdir first; then sleep 300; fi'}]",
                     "clusters: [{name: c, nodes: 2, slurm: {partition: single}}]");
        awaitRunning(bench, 1);
        waitUntil([&] { return std::filesystem::exists(bench.path("first")); });
        steer(bench, {.restart = {findOpenAttempt(bench.run(), "t")}});
        CHECK_EQUAL(bench.end(), "finished");
    }

    void jobsThatWaitLeaveAnAvoidedCluster() {
        Bench bench;
        bench.launch(R"(
tasks:
  - id: t
    foreach: {i: 1..3}
    cores: 4
    time: 1min
    command: '[ -z "$SLURM_JOB_ID" ] || until [ -e go ]; do sleep 0.1; done')",
                     "clusters: [{name: c, nodes: 1, cores: 4, slurm: {partition: single}},"
                     " {name: here, nodes: 1, cores: 4, speed: 0.01, local: true}]");
        awaitRunning(bench, 1);
        steer(bench, {{findPlace(bench.run(), "c")}});
        bench.await([](const Run& run) { return run.count(TaskState::Finished) == 2; });
        CHECK_EQUAL(slurm_->ask("squeue -h -r -p single -t PD,R -o %T"), "RUNNING\n");
        bench.write("go", "");
        CHECK_EQUAL(bench.end(), "finished");
    }

    // Each task fills a node, and the avoided one is the first to come free.
    void waitingAndLaterJobsKeepOffAnAvoidedNode() {
        Bench bench;
        bench.launch(R"(
tasks:
  - id: held
    foreach: {i: 1..3}
    cores: 4
    time: 1h
    command: until [ -e go-$SLURMD_NODENAME ] || [ -e go ]; do sleep 0.1; done
  - {id: waiting, foreach: {i: 1..2}, cores: 4, time: 1min, command: echo $SLURMD_NODENAME >> nodes}
  - {id: later, foreach: {j: 1..3}, cores: 4, time: 1min, after: waiting, command: echo $SLURMD_NODENAME >> nodes})",
                     trialPool());
        awaitRunning(bench, 3);
        bench.await([](const Run& run) { return run.history.jobs().size() == 5; });
        CHECK_REFUSED(findPlace(bench.run(), "n9"), "no node that it has used");
        CHECK_EQUAL(steer(bench, {{findPlace(bench.run(), "n1")}}),
                    "No more tasks go to node n1 of 'trial'.");
        waitUntil([&] { return slurm_->ask("squeue -h -t PD -o %x | sort -u") == "n1\n"; });
        bench.killRunner();
        resumeRun(bench.run().folder.root);
        bench.write("go-n1", "");
        bench.await([](const Run& run) { return run.count(TaskState::Finished) == 1; });
        bench.write("go", "");
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("nodes").size(), 15U);
        QVERIFY(bench.read("nodes").find("n1") == std::string::npos);
    }

    // `b` was to make its output on the site, where `c` would not have been sent it.
    void filesFollowTasksThatMove() {
        Bench bench;
        bench.write("in", "in\n");
        bench.launch(R"(
tasks:
  - {id: a, time: 100, inputs: [in], outputs: [a], command: 'cat in > a; echo a >> a'}
  - id: b
    time: 100
    inputs: [a]
    outputs: [b]
    command: '[ -z "$SLURM_JOB_ID" ] || sleep 300; cat a > b; echo b >> b'
  - {id: c, time: {far: 1, here: 1e6}, inputs: [b], outputs: [c], command: 'cat b > c; echo c >> c'})",
                     hereAndFar(0.1));
        bench.await(
            [&](const Run& run) { return run.taskStates[bench.task("b")] == TaskState::Running; });
        CHECK_CONTAINS(steer(bench, {.restart = {findOpenAttempt(bench.run(), "b")}}), "of 'here'");
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("c"), "in\na\nb\nc\n");
        Texts machines;
        for (const Record& record : recordsOf(bench.run()).records) {
            machines.push_back(record.name + ' ' + record.machine);
        }
        CHECK_EQUAL(machines, Texts{"a far", "b far", "b here", "c far"});
    }

    void aClusterIsTriedBeforeTasksMoveThere() {
        const StandIn ssh("ssh", R"([ -e "$here/up" ] || exit 255; exec "$real" "$@")");
        Bench bench;
        bench.launch(R"(
tasks:
  - {id: a, time: 100, outputs: [a], command: 'until [ -e go ]; do sleep 0.1; done; echo a > a'}
  - {id: b, time: 100, inputs: [a], outputs: [b], command: 'cat a > b; echo ${SLURM_JOB_ID:+job} >> b'})",
                     hereAndFar(10));
        awaitRunning(bench, 1);
        const Wishes leave{{findPlace(bench.run(), "here")}};
        CHECK_CONTAINS(steer(bench, leave), "The plan stays");
        writeFile(ssh.folder() / "up", "");
        CHECK_CONTAINS(steer(bench, leave), "No more tasks go to cluster 'here'");
        bench.write("go", "");
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("b"), "a\njob\n");
        QVERIFY(bench.attemptsOf("b").at(0).request.time >= 100);
    }
};

FORERUN_SUITE(SteeringTest)

} // namespace forerun::test

#include "steering_test.moc"
