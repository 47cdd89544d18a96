// Logs of batch queues, and the bounds on waits that come from them.
#include "core/base/files.h"
#include "core/records/queues/queue_study.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/job_logs.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

QueueLog logFrom(const std::string& text) {
    return queueLogOf({contentsFrom(text).records});
}

std::vector<std::optional<double>> boundsOf(const std::vector<SwfJob>& jobs) {
    const QueueLog log = logFrom(swfOf(jobs));
    QueueReplay replay(log);
    replay.playToPresent();
    return replay.bounds();
}

} // namespace

class QueuesTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkloadCaseReadsAsDocumented() {
        SKIP_WITHOUT_DATA();
        const QueueLog log = logFrom(readFile(dataPath("cases/17-workload.swf")));
        Texts order;
        double waits = 0;
        for (const QueuedJob& job : log.jobs) {
            order.push_back(job.record->name);
            waits += job.wait.value_or(0);
        }
        CHECK_EQUAL(order, Texts{"1", "2", "3", "4", "5"});
        CHECK_EQUAL(waits / 4, 82.5);
        const auto job = [&](int number) { return *log.jobs[number - 1].record; };
        CHECK_EQUAL(job(1).start, 1'700'000'010);
        CHECK_EQUAL(job(1).time, 100);
        CHECK_EQUAL(job(1).peakMemory, 2048 * 1024 * 4);
        QVERIFY(job(2).outcome == Outcome::Cancelled && !job(2).wait && !job(2).time);
        QVERIFY(job(3).censored() && job(3).time == 620 && job(3).timeLimit == 600);
        QVERIFY(log.jobs[3].submitted == 1'700'000'090.5 && job(4).wait == 0 &&
                job(4).time == 12.25);
        CHECK_EQUAL(job(5).time, 0);
    }

    // From the binomial distribution, summed here term by term.
    void theRankOfTheBoundIsTheLeastThatIsConfident() {
        for (const int count : {59, 60, 93, 100, 250, 1000}) {
            double below = 0;
            int rank = -1;
            while (below < 0.95) {
                ++rank;
                below += std::exp(std::lgamma(count + 1) - std::lgamma(rank + 1) -
                                  std::lgamma(count - rank + 1) + (rank * std::log(0.95)) +
                                  ((count - rank) * std::log(0.05)));
            }
            CHECK_EQUAL(static_cast<int>(rankOfBound(count)), rank);
        }
    }

    void threeMissesInARowForgetTheOldWaits() {
        WaitHistory history;
        for (int job = 0; job < 500; ++job) {
            history.add(job % 10);
        }
        history.add(1000);
        history.add(1001);
        CHECK_EQUAL(history.bound(), 9);
        history.add(1002);
        CHECK_EQUAL(history.size(), fewestWaits);
        CHECK_EQUAL(history.bound(), 1002);
    }

    // A job that is still waiting may come to wait any longer, and one that runs to run any longer.
    void changingTheFutureLeavesPastBoundsAlone() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            std::vector<SwfJob> jobs = randomJobs(seed, 400);
            auto before = boundsOf(jobs);
            const int past = dice.between(100, 350);
            const int now = jobs[past - 1].submitted;
            for (SwfJob& job : jobs) {
                job.run += job.submitted + job.wait + job.run > now ? dice.between(0, 9000) : 0;
                job.wait += job.submitted + job.wait > now ? dice.between(0, 50'000) : 0;
                job.cores = job.submitted > now ? dice.between(1, 500) : job.cores;
            }
            auto after = boundsOf(jobs);
            QVERIFY(after.back() != before.back());
            before.resize(past);
            after.resize(past);
            QVERIFY(before.back().has_value());
            CHECK_EQUAL(after, before);
        }
    }

    void theOrderOfALogsLinesDoesNotMatter() {
        std::vector<SwfJob> jobs = randomJobs(1, 300);
        const auto sorted = boundsOf(jobs);
        std::ranges::reverse(jobs);
        CHECK_EQUAL(boundsOf(jobs), sorted);
    }

    void boundsHoldAndTellSmallJobsFromLarge() {
        const QueueLog log = logFrom(swfOf(randomJobs(2, 4000)));
        const QueueStudy small = studyQueue(log, {.cores = 1, .limit = 3600});
        const QueueStudy large = studyQueue(log, {.cores = 64, .limit = 3600});
        QVERIFY2(small.score.coverage() >= 0.945, shown(small.score.coverage()).c_str());
        QVERIFY2(small.law->quantile(0.95) < 0.5 * large.law->quantile(0.95),
                 shown(small.law->quantile(0.95)).c_str());
        CHECK_NEAR(large.law->quantile(0.95), 1100, 300); // Truly 950.
        CHECK_NEAR(large.law->quantile(0.5), 500, 150);
        CHECK_NEAR(small.law->quantile(0.5), 50, 30);
    }

    void jobsThatAreStuckRaiseTheBoundBeforeTheyStart() {
        std::vector<SwfJob> jobs = randomJobs(3, 600);
        const double usual = boundsOf(jobs).back().value();
        for (SwfJob& job : std::span(jobs).last(100)) {
            job.wait = 1'000'000;
        }
        QVERIFY(boundsOf(jobs).back() > 5 * usual);
    }

    void theEndOfAClosedLogIsNoCrowdedMoment() {
        std::vector<SwfJob> jobs;
        for (int job = 0; job < 1000; ++job) {
            jobs.push_back({job + 1, job * 5000, 600 + (job * 37 % 600), 100});
        }
        const QueueLog log = logFrom(swfOf(jobs));
        QueueReplay replay(log);
        replay.playToPresent();
        JobAsk ask = log.jobs.back().ask;
        CHECK_NEAR(replay.predictor().boundOf(ask).value(), 1200, 60);
        ask.owner.reset();
        CHECK_NEAR(replay.predictor().boundOf(ask).value(), 1200, 60);
    }

    void tooFewWaitsGiveNoBoundAndTheNumberThatLacks() {
        const QueueStudy study = studyQueue(logFrom(swfOf(randomJobs(4, 20))), {});
        QVERIFY(!study.law);
        CHECK_EQUAL(study.waitsLacking, 39U);
    }

    void aClockThatWentBackLeavesAWaitUnknown() {
        Warnings warnings;
        const Contents contents =
            contentsFrom(swfOf({{1, 0, 5, 10}, {2, 9, -3000, 10}, {3, 9, -1, -1}}), warnings);
        QVERIFY(!contents.records->records[1].wait && !contents.records->records[2].wait);
        CHECK_CONTAINS(textOf(warnings), "test.yaml:4: warning: a wait is negative in 1 job");
    }

    void damagedLinesAreNamed() {
        const std::string log = swfOf(randomJobs(5, 2));
        CHECK_REFUSED(logFrom(log + "3 9 1\n4 9 1\n"),
                      "test.yaml:5: error: this job has 3 of the 18 fields");
        CHECK_REFUSED(logFrom(log + "3 9 x 1 1 -1 -1 1 1 -1 1 1 1 -1 1 -1 -1 -1\n"),
                      "test.yaml:5: error: field 3 is 'x'");
        CHECK_EQUAL(logFrom(log + "3 9 1").jobs.size(), 2U);
    }

    void slurmsAccountsTellOfJobsThatStillWait() {
        const QueueLog log = logFrom(
            "JobID|User|Partition|State|Submit|Start|Elapsed|Timelimit|NCPUS\n"
            "1|u1|main|COMPLETED|2030-01-01T10:00:00|2030-01-01T10:05:00|00:10:00|01:00:00|4\n"
            "2|u2|gpu|PENDING|2030-01-01T10:01:00|Unknown|00:00:00|02:00:00|8\n"
            "3|u1|main|CANCELLED by 7|2030-01-01T10:02:00|None|00:00:00|02:00:00|8\n");
        CHECK_EQUAL(log.queues, Texts{"main", "gpu"});
        CHECK_EQUAL(log.jobs.size(), 3U);
        QVERIFY(log.jobs[0].wait == 300 && log.jobs[0].ask.cores == 4 &&
                log.jobs[0].ask.limit == 3600);
        QVERIFY(log.jobs[1].isWaiting() && !log.jobs[2].isWaiting() && !log.jobs[2].wait);
        CHECK_EQUAL(studyQueue(log, {}).jobsWaiting, 1U);
    }
};

FORERUN_SUITE(QueuesTest)

} // namespace forerun::test

#include "queues_test.moc"
