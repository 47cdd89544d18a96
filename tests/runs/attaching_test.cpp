// Logs that are written by hand, to have the times and the faults that each case needs.
#include "core/base/files.h"
#include "core/execution/attach/engine_state.h"
#include "core/execution/attach/log_place.h"
#include "core/execution/attach/log_writer.h"
#include "core/execution/host.h"
#include "core/execution/outlook/remaining.h"
#include "core/project/open.h"
#include "core/project/runs/project_expectations.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"

#include <fmt/chrono.h>

#include <fstream>

#include <unistd.h>

namespace forerun::test {
namespace {

constexpr std::string_view jobLogHeader =
    "Seq\tHost\tStarttime\tJobRuntime\tSend\tReceive\tExitval\tSignal\tCommand\n";

/// A log that this process holds open, as an engine does. Times count back from its making.
struct HeldLog : Scratch {
    void add(std::string_view text) { stream << text << std::flush; }
    /// The engine dies, and has been dead for a while.
    void abandon() {
        stream.close();
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) -
                                                   std::chrono::seconds(3));
    }

    std::tm clockAt(double ago) const {
        return fmt::localtime(static_cast<std::time_t>(now - ago + zone));
    }
    std::string started(double ago, const std::string& rule, int id) const {
        return fmt::format(
            "\n[{:%a %b %e %T %Y}]\nrule {}:\n    jobid: {}\n    wildcards: n={}\n\n", clockAt(ago),
            rule, id, id);
    }
    std::string finished(double ago, int id) const {
        return fmt::format("[{:%a %b %e %T %Y}]\nFinished job {}.\n", clockAt(ago), id);
    }
    std::string row(int number, double ago, double seconds, int status = 0) const {
        return fmt::format("{0}\t:\t{1:.3f}\t{2:.3f}\t0\t0\t{3}\t0\twork {0}\n", number, now - ago,
                           seconds, status);
    }
    /// On two cores, `work` 1 to 4 have taken 10 s each, and 5 has run for `lasted`.
    std::string snakemakeWithOpenJob(double lasted) const {
        std::string text = "Building DAG of jobs...\nProvided cores: 2\nJob stats:\njob count\n"
                           "--- -----\nall 1\nwork 9\ntotal 10\n\n";
        for (int id = 1; id <= 4; ++id) {
            const double ago = lasted + (10 * (5 - id));
            text += started(ago, "work", id) + finished(ago - 10, id) +
                    fmt::format("{} of 10 steps ({}0%) done\n", id, id);
        }
        return text + started(lasted, "work", 5);
    }

    Run attach(const std::string& expected = {}, std::optional<std::size_t> total = {}) const {
        Warnings ignored;
        const Project project =
            expected.empty() ? Project() : openFile(write("expected", expected), ignored).project;
        return attachTo(file, {expectationsOf(project, file, ignored), total});
    }

    double now = std::floor(unixTime());
    double zone = 0;
    std::filesystem::path file = path("engine.log");
    std::ofstream stream{file};
};

void refreshUntil(Run& run, const std::function<bool()>& condition) {
    waitUntil([&] {
        refresh(run);
        return condition();
    });
}

Texts violatorsOf(const Run& run) {
    Texts names;
    for (const ViolationFacts& violation : run.history.violations()) {
        names.push_back(fmt::format("{} {}", run.plan->tasks[violation.attempt->task].name,
                                    nameOf(violation.breach.cause)));
    }
    return names;
}

} // namespace

class AttachingTest : public QObject {
    Q_OBJECT

private slots:
    void aJobIsHeldToItsPeersWhileItRuns() {
        HeldLog log;
        log.add(log.snakemakeWithOpenJob(60));
        const Run run = log.attach();
        CHECK_EQUAL(run.runnerPid, getpid());
        CHECK_EQUAL(run.count(TaskState::Pending), 5U);
        CHECK_EQUAL(violatorsOf(run), Texts{"work(n=5) unknown"});
        const ViolationFacts& violation = run.history.violations().front();
        QVERIFY(run.history.stands(violation));
        // By hand: t(4) = 4.31, so 10 s x exp(4.31 x 0.125 x sqrt(1.25)) = 18.3 s, and 1 s of
        // rounding.
        CHECK_NEAR(violation.time, 40 + 19.3, 0.1);
    }

    void anotherTimeZoneChangesNothing() {
        for (const double hours : {-9.0, -1.0, 5.75}) {
            HeldLog log;
            log.zone = hours * 3600;
            log.add(log.snakemakeWithOpenJob(0));
            CHECK_EQUAL(log.attach().plan->began, log.now - 40);
        }
    }

    void aDeadEngineIsNeitherHealthyNorAlarming() {
        HeldLog log;
        log.add(log.snakemakeWithOpenJob(60));
        log.abandon();
        const Run run = log.attach();
        CHECK_EQUAL(violatorsOf(run), Texts{});
        if (!mayHaveHiddenWriter(run.attachment->file.file())) {
            CHECK_EQUAL(nameOf(run.state), "interrupted");
            CHECK_EQUAL(run.count(TaskState::Running), 0U);
            QVERIFY(!remainingOf(run));
        }
        CHECK_EQUAL(run.runnerPid, std::nullopt);
    }

    void aWorkflowPromisesTimesAndSetsTerms() {
        HeldLog log;
        log.add(log.snakemakeWithOpenJob(60));
        const std::string tasks =
            "tasks: [{id: work, foreach: {n: 1..9}, time: 'n * 2', spread: 0.1}]\n";
        CHECK_EQUAL(violatorsOf(log.attach(tasks)),
                    Texts{"work(n=1) unknown", "work(n=2) unknown", "work(n=3) unknown",
                          "work(n=5) unknown"});
        CHECK_EQUAL(violatorsOf(log.attach(tasks + "contracts: [{kind: work, watch: false}]\n")),
                    Texts{});
        CHECK_EQUAL(violatorsOf(log.attach("tasks: [{id: work, time: 1h}]\n")), Texts{});
    }

    void theTimeLeftOfAJobLogNeedsATotal() {
        HeldLog log;
        log.add(jobLogHeader);
        for (int job = 0; job < 20; ++job) { // Two at a time, for 1,000 s each.
            const int wave = job / 2;
            log.add(log.row(job + 1, 10'000 - (1'000 * wave), 1'000));
        }
        QVERIFY(!remainingOf(log.attach()));
        QVERIFY(!remainingOf(log.attach({}, 19)));
        for (const std::size_t total : {40U, 100'000U}) {
            const double truth = static_cast<double>(total - 20) * 500;
            const Range left = remainingOf(log.attach({}, total))->finish;
            QVERIFY(left.p05 < truth && truth < left.p95);
            CHECK_NEAR(left.median / truth, 1, 0.05);
        }
    }

    void anEarlierLogGivesTheTotalAndEachJobsTime() {
        HeldLog log;
        log.add(std::string(jobLogHeader) + log.row(1, 1'300, 100) + log.row(2, 1'200, 600) +
                log.row(3, 600, 600));
        const Run run =
            log.attach(std::string(jobLogHeader) + log.row(1, 9e4, 100) + log.row(2, 8e4, 200) +
                       log.row(3, 7e4, 600) + log.row(4, 6e4, 9'000));
        CHECK_EQUAL(violatorsOf(run), Texts{"work 2 unknown"});
        CHECK_EQUAL(taskStatesIn(run).back(), "work 4 pending 0");
        QVERIFY(remainingOf(run)->finish.p05 > 3'000);
    }

    void aTracesColumnsNameTheCause() {
        HeldLog log;
        log.add("task_id\thash\tname\tstatus\texit\tsubmit\tduration\trealtime\t%cpu\trchar\n");
        int id = 0;
        const auto add = [&](int seconds, int cpu, const std::string& read) {
            ++id;
            log.add(fmt::format("{0}\taa/{0:06}\tP ({0})\tCOMPLETED\t0\t{1:%F %T}.000\t{2}s\t{2}s\t"
                                "{3}.0%\t{4}\n",
                                id, log.clockAt(40 * (25 - id)), seconds, cpu, read));
        };
        while (id < 20) {
            add(10, 98, "2 MB");
        }
        add(39, 98, "8 MB");
        add(39, 25, "3 GB");
        add(39, 1, "1 KB");
        add(39, 25, "2 MB");
        CHECK_EQUAL(violatorsOf(log.attach()),
                    Texts{"P (21) more-work", "P (22) io", "P (23) waiting", "P (24) unknown"});
    }

    void aLogMayBeCutAnywhere() {
        for (const bool isSnakemake : {true, false}) {
            HeldLog log;
            const std::string text =
                isSnakemake ? log.snakemakeWithOpenJob(20) + log.finished(10, 5)
                            : std::string(jobLogHeader) + log.row(1, 9, 1) + log.row(2, 8, 1);
            constexpr std::size_t step = 7;
            for (std::size_t at = 0; at < text.size(); at += step) {
                log.add(text.substr(at, step));
                const Run run = log.attach("tasks: [{id: work, time: 1h}]\n");
                CHECK_EQUAL(nameOf(run.state), "running");
                CHECK_EQUAL(run.count(TaskState::Failed) + run.history.violations().size(), 0U);
            }
            CHECK_EQUAL(log.attach().count(TaskState::Finished), isSnakemake ? 5U : 2U);
        }
    }

    void tornAndRepeatedRowsAreLeftOut() {
        HeldLog log;
        log.add(std::string(jobLogHeader) + log.row(1, 9, 1) + "2\t:\t17981\n" + log.row(1, 9, 1) +
                log.row(3, 7, 1, 1) + log.row(3, 5, 1));
        const Run run = log.attach();
        CHECK_EQUAL(taskStatesIn(run), Texts{"work 1 finished 1", "work 3 finished 2"});
        CHECK_CONTAINS(caveatsOf(run).back(), "unreadable: 1 row");
    }

    void aRenamedOrTruncatedLogIsFollowedOn() {
        HeldLog log;
        log.add(std::string(jobLogHeader) + log.row(1, 9, 1));
        Run run = log.attach();
        std::filesystem::resize_file(log.file, 0);
        log.add(log.row(2, 8, 1));
        refreshUntil(run, [&] { return run.count(TaskState::Finished) == 2; });
        std::filesystem::rename(log.file, log.path("engine.log.1"));
        log.write("engine.log", "");
        log.add(log.row(3, 7, 1));
        refreshUntil(run, [&] { return run.count(TaskState::Finished) == 3; });
        CHECK_EQUAL(nameOf(run.state), "running");
        log.stream.close();
        refreshUntil(run, [&] { return run.state != RunState::Running; });
        CHECK_EQUAL(nameOf(run.state), "finished");
    }

    void aJobWhoseEndWasLostRaisesNoAlarm() {
        HeldLog log;
        log.add(log.snakemakeWithOpenJob(60) + log.started(0, "work", 6) + log.finished(0, 6) +
                "6 of 10 steps (60%) done\n");
        const Run run = log.attach();
        CHECK_EQUAL(violatorsOf(run), Texts{});
        CHECK_CONTAINS(caveatsOf(run).back(), "rotated or cut");
    }

    void anotherRunInTheSameFileEndsThisOne() {
        HeldLog log;
        log.add(std::string(jobLogHeader) + log.row(1, 9, 1) + log.row(2, 8, 1));
        Run run = log.attach();
        log.write("engine.log", std::string(jobLogHeader) + log.row(1, 2, 1));
        refreshUntil(run, [&] { return run.attachment->isReplaced; });
        CHECK_EQUAL(nameOf(run.state), "interrupted");
        CHECK_EQUAL(run.history.attempts().size(), 2U);
    }

    void silenceIsNoData() {
        HeldLog log;
        log.add(std::string(jobLogHeader) + log.row(1, 101, 1));
        std::filesystem::last_write_time(log.file, std::filesystem::last_write_time(log.file) -
                                                       std::chrono::seconds(100));
        CHECK_CONTAINS(silenceOf(log.attach()), "no data for");
    }

    void whatIsNoLogIsRefused() {
        const Scratch folder;
        CHECK_REFUSED(attachTo(folder.write("w.yaml", "tasks: [{id: a}]\n"), {}),
                      "not the log of an engine");
        CHECK_REFUSED(
            attachTo(folder.write("dry", "Job stats:\nThis was a dry-run (flag -n).\n"), {}),
            "this is a dry run");
        CHECK_REFUSED(
            attachTo(folder.write("trace", "name\tstatus\trealtime\nP\tCOMPLETED\t1s\n"), {}),
            "add submit");
        CHECK_REFUSED(attachTo("/dev/null", {}), "no regular file");
        CHECK_REFUSED(attachTo(folder.path(), {}), "no log of Snakemake");
    }

    void recordedLogsHaveTheJobsThatTheirReadersFind() {
        SKIP_WITHOUT_DATA();
        for (const char* name : {"snakemake-run/snakemake.log",
                                 "nextflow/chipseq-execution_trace.txt", "parallel/sweep.joblog"}) {
            const Scratch folder;
            const auto copy = folder.write("log", readFile(dataPath("records") / name));
            std::filesystem::last_write_time(copy, std::filesystem::last_write_time(copy) -
                                                       std::chrono::hours(1));
            Warnings ignored;
            const Run run = attachTo(copy, {});
            // Some of the trace's tasks have failed.
            CHECK_EQUAL(nameOf(run.state), name[0] == 'n' ? "failed" : "finished");
            CHECK_EQUAL(violatorsOf(run), Texts{});
            CHECK_EQUAL(run.history.attempts().size() + run.attachment->log->cached,
                        openFile(copy, ignored).project.records.values().front()->records.size());
            QVERIFY(!isGrowingLog(copy));
        }
    }
};

FORERUN_SUITE(AttachingTest)

} // namespace forerun::test

#include "attaching_test.moc"
