// Reservations, packed allocations and jobs submitted ahead, on a real Slurm.
#include "core/base/text.h"
#include "tests/support/trial_slurm.h"

namespace forerun::test {
namespace {

// Its jobs start at once, but the plan is told otherwise.
std::string queuedPool(const std::string& keys = {}, const std::string& others = {}) {
    return "clusters: [{name: trial, nodes: 3, cores: 4, memory: 2000MiB, slurm: {partition: "
           "main}, queue: {wait: 10min, spread: 0}" +
           keys + "}" + others + "]";
}

std::string twoInTurn(const std::string& planning, const std::string& command) {
    return fmt::format("planning: {{{0}}}\ntasks: [{{id: one, time: 20s, command: '{1}'}}, {{id: "
                       "two, time: 20s, after: [one], command: '{1}'}}]",
                       planning, command);
}

} // namespace

class HoldsTest : public QObject {
    Q_OBJECT

    std::optional<TrialSlurm> slurm_;

private slots:
    void initTestCase() {
        slurm_.emplace();
        SKIP_IF_ANY(slurm_->failure());
    }

    void cleanupTestCase() { slurm_.reset(); }

    // No run may leave a job behind.
    void cleanup() {
        QTRY_COMPARE_WITH_TIMEOUT(QString::fromStdString(slurm_->ask("squeue -h")), QString(),
                                  30'000);
    }

    void aRunReservesItsSlotAndGivesItBack() {
        Bench bench;
        bench.launch(twoInTurn("reserve: true, pack: false", "echo $SLURM_JOB_RESERVATION"),
                     queuedPool());
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_CONTAINS(bench.logOf("one"), "forerun-");
        CHECK_EQUAL(bench.logOf("two"), bench.logOf("one"));
        CHECK_CONTAINS(slurm_->ask("scontrol show reservation"), "No reservations");
    }

    void aReservationOfThePoolIsUsedAndKept() {
        slurm_->ask("scontrol create reservation ReservationName=course StartTime=now Duration=60 "
                    "NodeCnt=1 Users=$(id -un)");
        Bench bench;
        bench.launch(twoInTurn("", "echo $SLURM_JOB_RESERVATION"),
                     queuedPool(", reservations: [{name: course, nodes: 1, duration: 1h}]"));
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.logOf("two"), "course\n");
        CHECK_CONTAINS(
            slurm_->ask("scontrol show reservation; scontrol delete ReservationName=course"),
            "course");
    }

    void aRefusedReservationLeadsToANewPlan() {
        slurm_->ask("scontrol create reservation ReservationName=others StartTime=now+15minutes "
                    "Duration=600 Nodes=ALL Users=nobody");
        Bench bench;
        bench.launch(twoInTurn("reserve: true, pack: false", "echo in $SLURM_JOB_ID"),
                     queuedPool(", reservations: [{nodes: 3, duration: 1h}]",
                                ", {name: here, nodes: 1, speed: 0.5, local: true}"));
        const std::string end = bench.end();
        slurm_->ask("scontrol delete ReservationName=others");
        CHECK_EQUAL(end, "finished");
        CHECK_EQUAL(bench.logOf("one"), "in\n");
        CHECK_CONTAINS(bench.run().history.actions().at(0).text,
                       "A reservation on 'trial' was refused");
    }

    void packedTasksShareOneJob() {
        Bench bench;
        bench.launch(R"(
tasks:
  - {id: first, time: 20s, command: 'true'}
  - {id: part, foreach: {i: 1..6}, time: 20s, after: [first], command: 'echo $SLURM_JOB_ID > {i}.id'}
  - {id: flaky, time: 20s, after: [part], retries: 1, command: '[ -e tried ] || { touch tried; exit 3; }'}
  - {id: join, time: 20s, after: [flaky], command: 'sort -u ?.id; echo $SLURM_JOB_ID'}
)",
                     queuedPool());
        CHECK_EQUAL(bench.end(), "finished");
        const std::string job = bench.read("1.id");
        CHECK_EQUAL(bench.logOf("join"), job + job);
        CHECK_EQUAL(bench.attemptsOf("flaky").size(), 2U);
        CHECK_EQUAL(slurm_->endedJobsOf(bench.run()).size(), 1U);
    }

    void aJobSubmittedAheadRunsNothingBeforeItsInputExists() {
        Bench bench;
        bench.launch(R"(
planning: {pack: false, ahead: true}
tasks:
  - {id: make, time: 1s, outputs: [data], command: 'until [ -e go ]; do sleep 0.1; done; echo made > data'}
  - {id: use, time: 20s, inputs: [data], command: 'echo began > mark; cat data; echo $SLURM_JOB_ID'}
)",
                     queuedPool());
        Texts running;
        waitUntil([&] {
            running = split(trim(slurm_->ask("squeue -h -t RUNNING -o %i")), '\n');
            return running.size() == 2;
        });
        QTest::qSleep(1000);
        CHECK_EQUAL(bench.read("mark"), "");
        bench.write("go", "");
        CHECK_EQUAL(bench.end(), "finished");
        const Texts said = split(trim(bench.logOf("use")), '\n');
        CHECK_EQUAL(said.at(0), "made");
        CHECK_EQUAL(std::ranges::count(running, said.at(1)), 1);
    }

    void aResumedRunGoesOnInItsAllocation() {
        Bench bench;
        bench.launch(
            twoInTurn("", "echo $SLURM_JOB_ID | tee -a began; until [ -e go ]; do sleep 0.1; done"),
            queuedPool());
        waitUntil([&] { return !bench.read("began").empty(); });
        bench.killRunner();
        bench.write("go", "");
        CHECK_EQUAL(runForerun({"resume", bench.run().folder.root}, bench.path()).status, 0);
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("began"), bench.logOf("one") + bench.logOf("one"));
    }

    void cancellingLeavesNoJobAndNoReservation() {
        for (const std::string planning : {"", "reserve: true", "pack: false, ahead: true"}) {
            const Trace trace(planning);
            Bench bench;
            bench.launch(twoInTurn(planning, "echo yes > began; sleep 100"), queuedPool());
            waitUntil([&] { return !bench.read("began").empty(); });
            CHECK_EQUAL(runForerun({"cancel", bench.run().folder.root}, bench.path()).status, 0);
            CHECK_CONTAINS(bench.end(), "cancelled");

            CHECK_CONTAINS(slurm_->ask("scontrol show reservation"), "No reservations");
        }
    }
};

FORERUN_SUITE(HoldsTest)

} // namespace forerun::test

#include "holds_test.moc"
