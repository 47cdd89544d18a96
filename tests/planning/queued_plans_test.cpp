// Plans on clusters whose jobs wait.
#include "core/planning/jobs/job_ways.h"
#include "core/scheduling/holds.h"
#include "core/scheduling/validator.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

Forecast chainWith(const std::string& planning,
                   const std::string& cluster = "queue: {wait: 600, spread: 0}") {
    return validForecast(workloadFrom("planning: {" + planning + R"(}
tasks:
  - {id: a, time: 100, spread: 0}
  - {id: b, time: 100, spread: 0, after: [a]}
  - {id: c, time: 100, spread: 0, after: [b]})"),
                         poolFrom("clusters: [{name: c, nodes: 4, " + cluster + "}]"));
}

} // namespace

class QueuedPlansTest : public QObject {
    Q_OBJECT

private slots:
    void eachJobWaitsAfterItsParentHasEnded() {
        const Forecast forecast = chainWith("pack: false");
        CHECK_EQUAL(forecast.plan.makespan(), 3 * (600 + 100));
        CHECK_NEAR(forecast.finish->median, 2100, 0.01);
        CHECK_EQUAL(forecast.chart->timeline.queued.size(), 3U);
    }

    void aSlowClusterWithoutAQueueWinsAShortTask() {
        const std::string pool = "clusters: [{name: big, nodes: 1, speed: 10, queue: {wait: 1h}}, "
                                 "{name: own, nodes: 1}]";
        const Problem problem =
            problemFrom("tasks: [{id: short, time: 10min}, {id: long, time: 10h}]", pool);
        for (const Algorithm& algorithm : algorithms()) {
            if (algorithm.name != "dynamic") {
                const Trace trace{std::string(algorithm.name)};
                CHECK_EQUAL(validPlan(problem, algorithm.name).makespan(), 7200);
            }
        }
        CHECK_EQUAL(placementsOf(problem, validPlan(problem)).front(), "short own 0 0-600");
    }

    void aSmallJobThatStartsSoonIsWeighedAgainstALargeOne() {
        const auto coresIfLargeJobsWait = [](const std::string& wait) {
            return validForecast(workloadFrom("tasks: [{id: t, time: 64h / cores, cores: 1..64}]"),
                                 poolFrom("clusters: [{name: c, nodes: 1, cores: 64, queue: "
                                          "{waits: [{cores: 16, wait: 1min}, {wait: " +
                                          wait + "}]}}]"))
                .plan.placements[TaskId(0)]
                ->place.cores;
        };
        CHECK_EQUAL(coresIfLargeJobsWait("2h"), 64);
        CHECK_EQUAL(coresIfLargeJobsWait("4h"), 16);
    }

    void packedTasksWaitOnce() {
        const Forecast forecast = chainWith("");
        CHECK_EQUAL(forecast.plan.makespan(), 600 + 300);
        CHECK_NEAR(forecast.finish->median, 900, 0.01);
        CHECK_EQUAL(forecast.chart->timeline.holds.size(), 1U);
        QVERIFY(forecast.chart->timeline.queued.empty());
    }

    void nothingIsPackedIfLongJobsWaitLonger() {
        const Forecast forecast = chainWith(
            "", "queue: {waits: [{time: 4min, wait: 10, spread: 0}, {wait: 1h, spread: 0}]}");
        CHECK_EQUAL(forecast.plan.makespan(), 330);
        QVERIFY(forecast.chart->timeline.holds.empty());
    }

    void jobsSubmittedAheadHideTheirWaits() {
        const Forecast forecast = chainWith("pack: false, ahead: true");
        CHECK_EQUAL(forecast.plan.makespan(), 900);
        const std::vector<Hold>& holds = forecast.chart->timeline.holds;
        CHECK_EQUAL(holds.size(), 2U);
        QVERIFY(holds[0].asked == 100 && holds[1].asked == 200);
    }

    void theWaysShowIdleCostAgainstTimeSaved() {
        const auto ways = compareJobWays(
            chainWith("", "price: 3600, queue: {wait: 600, spread: 0.5}").problem, {});
        CHECK_EQUAL(ways.size(), 4U);
        const WayOutcome& ahead = ways[2];
        QVERIFY(ways[0].saved == 0 && ways[0].idleCoreSeconds == 0);
        QVERIFY(ahead.saved > 600 && ahead.saved < 1200 && ahead.idleCoreSeconds > 0);
        CHECK_NEAR(ahead.idleCost.value(), ahead.idleCoreSeconds, 1e-6);
        CHECK_NEAR(ways[3].finish.median, 300, 0.01);
    }

    void aReservationSparesTheWaitOfWhatFitsIt() {
        const Forecast forecast = chainWith(
            "pack: false",
            "queue: {wait: 600, spread: 0}, reservations: [{nodes: 1, start: 50, duration: 250}]");
        CHECK_EQUAL(forecast.plan.makespan(), 50 + 200 + 600 + 100);
        CHECK_NEAR(forecast.finish->median, 950, 0.01);
    }

    void proposedSlotsRespectTheNotice() {
        const Forecast forecast = chainWith("pack: false, reserve: 5min");
        CHECK_EQUAL(forecast.plan.makespan(), 600);
        const Hold& slot = forecast.problem.state().holds[HoldId(0)];
        QVERIFY(slot.kind == Hold::Kind::Reservation && slot.time.start == 300 &&
                slot.time.end > 600);
    }

    // If the first task is late, the second would miss a tight slot and queue for ten hours.
    void aSlotIsLongEnoughForLateParents() {
        const Forecast forecast = validForecast(
            workloadFrom(
                "planning: {reserve: 600, pack: false}\ntasks: [{id: a, time: 600, spread: 0.3, "
                "clusters: [own]}, {id: b, time: 150, spread: 0, after: [a], clusters: [c]}]"),
            poolFrom("clusters: [{name: own, nodes: 1}, {name: c, nodes: 1, queue: {wait: 10h, "
                     "spread: 0}}]"));
        QVERIFY(forecast.finish->p95 < 1200);
    }

    // For a log-normal wait with a spread of 1, the 95th percentile is 2.78 times the mean.
    void theRangeHoldsTheWaitsSpread() {
        const Forecast forecast = validForecast(
            workloadFrom("tasks: [{id: t, time: 1, spread: 0}]"),
            poolFrom("clusters: [{name: c, nodes: 1, queue: {wait: 1000, spread: 1}}]"),
            {.sampling = {.samples = 40'000}});
        CHECK_NEAR(forecast.finish->p95, 2781, 80);
        CHECK_NEAR(forecast.finish->median, 708, 15);
    }

    void theValidatorSeesAJobThatSkipsTheQueue() {
        Forecast forecast = chainWith("pack: false");
        forecast.plan.placements[TaskId(2)]->time = {1500, 1600};
        QVERIFY(!validate(forecast.problem, forecast.plan).empty());
    }

    void everyAlgorithmKeepsToQueuesAndHolds() {
        for (unsigned seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            const std::string workflow =
                randomWorkflow(dice, CaseShape::Mixed) + "\nplanning: {" +
                dice.pick<std::string>(
                    {"", "pack: false", "ahead: true", "reserve: 20", "pack: false, ahead: true"}) +
                "}\n";
            Pool pool = poolFrom(randomPool(dice, CaseShape::Mixed));
            for (Cluster& cluster : pool.clusters) {
                if (!dice.oneIn(3)) {
                    cluster.queue.rows = {
                        {.cores = 2, .wait = WaitLaw(Distribution(dice.between(0, 60)))},
                        {.wait = WaitLaw(Distribution(dice.between(1, 200)))}};
                }
                if (dice.oneIn(3)) {
                    cluster.reservations = {{.nodes = dice.between(1, cluster.nodes),
                                             .start = 1.0 * dice.between(0, 50),
                                             .length = 1.0 * dice.between(1, 99)}};
                }
            }
            for (const Algorithm& algorithm : algorithms()) {
                const Trace trace(fmt::format("seed {}, {}", seed, algorithm.name));
                const Forecast forecast =
                    validForecast(workloadFrom(workflow), pool,
                                  {std::string(algorithm.name), {.samples = 16}, {.share = 0.05}});
                QVERIFY(forecast.lowerBound <= forecast.plan.end() * (1 + 1e-9));
            }
        }
    }
};

FORERUN_SUITE(QueuedPlansTest)

} // namespace forerun::test

#include "queued_plans_test.moc"
