// Seeded faults during a run on a real Slurm, from its login node and over ssh with staging.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "core/formats/slurm/notation.h"
#include "tests/support/trial_slurm.h"

#include <random>
#include <thread>

namespace forerun::test {
namespace {

// Every command notes that it ran. The last one gathers what the others made.
std::string workflowNotingIn(const std::string& notes) {
    return fmt::format(R"(
parameters: {{parts: [a, b, c, d]}}
tasks:
  - {{id: first, foreach: {{p: parts}}, inputs: [seed], outputs: ["{{p}}.1"], time: 1min, retries: 2,
     command: "echo first[{{p}}] >> {0}; sleep 1; (cat seed; echo {{p}}) > {{p}}.1"}}
  - {{id: second, foreach: {{p: parts}}, inputs: ["{{p}}.1"], outputs: ["{{p}}.2"], time: 1min, retries: 2,
     command: "echo second[{{p}}] >> {0}; sleep 0.5; tr -d '\\n' < {{p}}.1 > {{p}}.2"}}
  - {{id: last, inputs: ["{{parts}}.2"], outputs: [all], time: 1min, retries: 2,
     command: "echo last >> {0}; cat ?.2 > all"}}
  - {{id: broken, after: [first], time: 1min, command: "echo broken >> {0}; exit 3"}}
  - {{id: orphan, after: [broken], time: 1min, command: "echo orphan >> {0}"}}
)",
                       notes);
}

enum class Fault : std::uint8_t { KillRunner, CutJournal, RestartController, DropSsh, CancelJob };

void rest(std::mt19937& random, unsigned mostMilliseconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % mostMilliseconds));
}

void inflict(Fault fault, Bench& bench, const TrialSlurm& slurm, std::mt19937& random) {
    if (fault == Fault::RestartController) {
        slurm.order("restart-controller");
        return;
    }
    if (fault == Fault::CancelJob) {
        const Texts jobs = split(trim(slurm.ask("squeue -hr -o '%i %j' | grep -v broken")), '\n');
        const std::string& job = jobs[random() % jobs.size()];
        slurm.ask("scancel " + job.substr(0, job.find(' ')));
        return;
    }
    if (fault == Fault::DropSsh) {
        slurm.order("drop-ssh");
        rest(random, 1000);
        slurm.order("restore-ssh");
        return;
    }
    bench.killRunner();
    const RunFolder folder = bench.run().folder;
    // Resuming a run that has failed would rightly try its tasks again.
    if (openRun(folder.root).state != RunState::Interrupted) {
        return;
    }
    if (fault == Fault::CutJournal) {
        const std::string journal = readFile(folder.journal());
        const std::size_t heading = journal.find('\n') + 1;
        resize_file(folder.journal(), heading + (random() % (journal.size() - heading + 1)));
    }
    rest(random, 500);
    resumeRun(folder.root);
}

// Only a job that was cancelled from outside is a reason to run a command again.
void checkRuns(const Bench& bench, const Texts& notes) {
    for (const PlannedTask& task : bench.run().plan->tasks) {
        const Trace trace(task.name);
        const std::vector<AttemptFacts> attempts = bench.attemptsOf(task.name);
        const auto runs = std::ranges::count(notes, task.name);
        QVERIFY(runs <= std::ssize(attempts) && (runs > 0 || attempts.empty()));
        for (std::size_t i = 0; i + 1 < attempts.size(); ++i) {
            CHECK_CONTAINS(attempts[i].end.value().cause, "cancelled from outside");
        }
    }
}

// Slurm has had no job but the one of each attempt.
void checkJobs(const Run& run, const Texts& ended) {
    QVERIFY(ended.size() >= 10);
    for (const std::string& line : ended) {
        slurm::Settings job;
        job.add(line);
        const std::string id = job.has("arraytaskid")
                                   ? job.text("arrayjobid") + '_' + job.text("arraytaskid")
                                   : job.text("jobid");
        const Trace trace(line);
        CHECK_EQUAL(std::ranges::count(run.history.attempts(), id, &AttemptFacts::job), 1);
    }
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLostOrDoneTwice_data() {
        QTest::addColumn<bool>("remote");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("FORERUN_SEEDS"));
             ++seed) {
            QTest::addRow("login node, seed %d", seed) << false << seed;
            QTest::addRow("ssh, seed %d", seed) << true << seed + 1000;
        }
    }

    void nothingIsLostOrDoneTwice() {
        QFETCH(const bool, remote);
        QFETCH(const int, seed);
        const Scratch outside;
        const Scratch hidden;
        const TrialSlurm slurm(remote ? Texts{"--ssh", "far", "--hide", hidden.path()} : Texts{});
        SKIP_IF_ANY(slurm.failure());
        Bench bench;
        bench.folderName = hidden.path("work");
        bench.write("seed", "+\n");
        bench.launch(workflowNotingIn(outside.path("notes")), trialPool(remote ? "host: far" : ""));
        // A host that has never answered is given up on.
        waitUntil([&] { return exists(bench.run().folder.root / "site-0.json"); });

        std::mt19937 random(seed);
        std::vector faults{Fault::KillRunner, Fault::KillRunner, Fault::KillRunner,
                           Fault::CutJournal, Fault::CutJournal, Fault::RestartController,
                           Fault::CancelJob,  Fault::CancelJob};
        faults.insert(faults.end(), remote ? 3 : 0, Fault::DropSsh);
        std::ranges::shuffle(faults, random);
        for (const Fault fault : faults) {
            rest(random, remote ? 2000 : 1000);
            inflict(fault, bench, slurm, random);
        }

        CHECK_CONTAINS(bench.end(), "status 3");
        CHECK_EQUAL(bench.run().count(TaskState::Finished), 9U);
        CHECK_EQUAL(bench.read("all"), "+a+b+c+d");
        QVERIFY(bench.attemptsOf("orphan").empty());
        checkRuns(bench, split(readFile(outside.path("notes")), '\n'));
        checkJobs(bench.run(), slurm.endedJobsOf(bench.run()));
    }
};

FORERUN_SUITE(MishapsTest)

} // namespace forerun::test

#include "mishaps_test.moc"
