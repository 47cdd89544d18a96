// What failing nodes do to costs, rehearsals and runs, and the PEPA model of that.
#include "core/execution/outlook/job_curve.h"
#include "core/formats/native/plan_wishes.h"
#include "core/models/pepa/pepa_model.h"
#include "core/project/failure_study.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/written_run.h"

namespace forerun::test {
namespace {

Forecast forecastWithFailures(const std::string& workflow, const std::string& clusters) {
    return validForecast(workloadFrom(workflow), poolFrom("clusters: [" + clusters + ']'),
                         {"heft"});
}

std::string threeStages(const std::string& recovery, const std::string& second = {}) {
    return fmt::format("{{planning: {{recovery: {}}}, tasks: [{{id: a, foreach: {{i: 1..120}}, "
                       "time: 600, clusters: [c]}},"
                       "{{id: b, foreach: {{i: 1..120}}, after: a, time: 3000, spread: 0.3{}}},"
                       "{{id: c, foreach: {{i: 1..120}}, after: b, time: 300, clusters: [c]}}, "
                       "{{id: end, after: c, time: 100}}]}}",
                       recovery, second);
}

const std::string shakyCluster =
    "{name: c, nodes: 6, cores: 2, failures: {between: 8000, repair: 900}}";

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    // One task of 100 s: (200 + 50) (e^0.5 - 1), and with checkpoints 250 (3 (e^0.135 - 1) +
    // e^0.125 - 1).
    void aPlanAndItsRehearsalsHaveTheTextbookMean() {
        for (const auto& [recovery, mean] :
             {std::pair("redo", 162.1803), {"checkpoint 2s every 25s", 141.6897}}) {
            const Forecast forecast = forecastWithFailures(
                fmt::format(
                    "{{planning: {{recovery: {}}}, tasks: [{{id: t, time: 100, spread: 0}}]}}",
                    recovery),
                "{name: c, nodes: 1, failures: {between: 200, repair: 50}}");
            CHECK_NEAR(forecast.plan.end(), mean, 1e-3);
            CHECK_NEAR(failureStudyOf(forecast, {.samples = 200'000}).with.mean, mean, 1);
            QVERIFY(forecast.finish->p95 > 1.4 * mean && forecast.finish->p05 < 107);
        }
    }

    void aRestartedChainIsOneLongTask() {
        const Forecast forecast = forecastWithFailures(
            "{planning: {recovery: restart}, tasks: [{id: a, time: 120, spread: 0}, {id: b, time: "
            "80, spread: 0, after: a}]}",
            "{name: c, nodes: 1, speed: 2, failures: {between: 200, repair: 50}}");
        CHECK_NEAR(forecast.plan.end(), 162.1803, 1e-3);
        CHECK_NEAR(failureStudyOf(forecast, {.samples = 200'000}).with.mean, 162.18, 1);
    }

    void thePlanPrefersASlowerSteadierCluster() {
        const auto clusterFor = [](const std::string& planning, double seconds) {
            const Forecast forecast = forecastWithFailures(
                fmt::format("{{planning: {{{}}}, tasks: [{{id: t, time: {}}}]}}", planning,
                            seconds),
                "{name: quick, nodes: 1, speed: 1.5, failures: {between: 1h, repair: 5min}}, "
                "{name: steady, nodes: 1}");
            return forecast.problem.pool()
                .clusters[forecast.plan.placements[TaskId(0)]->place.cluster]
                .name;
        };
        CHECK_EQUAL(clusterFor("", 60), "quick");
        CHECK_EQUAL(clusterFor("", 20'000), "steady");
        CHECK_EQUAL(clusterFor("recovery: checkpoint 5s", 20'000), "quick");
    }

    void aTaskThatCannotOutlastFailuresHasNoTime() {
        const Problem problem = problemFrom("tasks: [{id: t, time: 1e6, spread: 0}]",
                                            "clusters: [" + shakyCluster + ']');
        CHECK_CONTAINS(problem.costs().whyUnknown(TaskId(0)), "without checkpoints");
    }

    void theModelAgreesWithTheRehearsals_data() {
        QTest::addColumn<QString>("workflow");
        QTest::addColumn<QString>("clusters");
        const auto row = [](const char* name, const std::string& workflow,
                            const std::string& clusters) {
            QTest::newRow(name) << QString::fromStdString(workflow)
                                << QString::fromStdString(clusters);
        };
        const std::string both =
            shakyCluster + ", {name: d, nodes: 20, failures: {between: 20000, repair: 300}}";
        row("wide step", "tasks: [{id: 'a b', foreach: {i: 1..100}, time: 3000}]", shakyCluster);
        row("wide tasks", "tasks: [{id: a, foreach: {i: 1..40}, nodes: 2, cores: 2, time: 2000}]",
            shakyCluster);
        row("two clusters", "tasks: [{id: a, foreach: {i: 1..300}, time: 3000}]", both);
        row("farm", threeStages("redo"), shakyCluster);
        row("restarting farm", threeStages("restart"), shakyCluster);
        row("checkpointing farm", threeStages("checkpoint 30s"), shakyCluster);
        row("unlike widths", threeStages("redo", ", cores: 2"), shakyCluster);
        row("pipeline", threeStages("redo", ", clusters: [d]"), both);
    }
    void theModelAgreesWithTheRehearsals() {
        QFETCH(QString, workflow);
        QFETCH(QString, clusters);
        const FailureStudy study = failureStudyOf(
            forecastWithFailures(workflow.toStdString(), clusters.toStdString()), {});
        const FailureStudy::Modelled& modelled = study.modelled.value();
        QVERIFY(study.with.mean > 1.1 * study.without.mean);
        CHECK_NEAR(modelled.endingOf(modelled.with)->mean, study.with.mean, 0.05 * study.with.mean);
        QVERIFY(PepaModel(pepaTextOf(modelled.farm), "m").system().warnings.empty());
    }

    void recordsTellHowOftenNodesFail() {
        const Contents log = contentsFrom("JobID|JobName|Partition|State|Start|Elapsed|NNodes\n"
                                          "1|a|main|NODE_FAIL|2030-01-01T00:00:00|01:00:00|2\n"
                                          "1|a|main|COMPLETED|2030-01-01T01:30:00|04:00:00|2\n"
                                          "2|a|main|NODE_FAIL|2030-01-01T00:00:00|02:00:00|1\n"
                                          "3|a|main|FAILED|2030-01-01T00:00:00|08:00:00|1\n"
                                          "4|a|other|COMPLETED|2030-01-01T00:00:00|03:00:00|1\n");
        const auto counts = failureCountsOf({log.records});
        CHECK_EQUAL(counts.at("main").meanBetween(), 10 * 3600.0);
        CHECK_EQUAL(counts.at("main").meanRepair(), 1800.0);
        QVERIFY(!counts.at("other").meanBetween() && !counts.at("other").meanRepair());
        CHECK_NEAR(counts.at("other").leastBetween(), 3 * 3600 / -std::log(0.05), 1e-6);
    }

    void aRecoveryIsReadAsItIsWritten() {
        const auto read = [](const std::string& text) {
            return toString(contentsFrom("{tasks: [{id: t}], planning: {recovery: " + text + "}}")
                                .workflow->planning.recovery);
        };
        for (const std::string text :
             {"redo", "restart", "checkpoint 30s", "checkpoint 45s every 2h"}) {
            CHECK_EQUAL(read(text), text);
        }
        for (const std::string text :
             {"again", "checkpoint", "checkpoint 0", "checkpoint 1s each 2s", "redo 1s", "''"}) {
            CHECK_REFUSED(read(text), "the recovery is");
        }
    }

    // Twenty jobs of 100 s go two at a time, and 620 s have passed.
    void aRunIsHeldToItsCurveAndSolvedAgain() {
        for (const double seconds : {100.0, 200.0}) {
            WrittenRun written(
                "tasks: [{id: t, foreach: {i: 1..20}, time: 100, spread: 0.2, command: 'true'}]", 2,
                620);
            const int done = 2 * static_cast<int>(600 / seconds);
            for (int task = 0; task < done + 2; ++task) {
                const int wave = task / 2;
                written.start(task, seconds * wave);
                if (task < done) {
                    written.end(task, seconds * (wave + 1));
                }
            }
            const Run run = openRun(written.folder());
            const JobStanding standing = jobStandingOf(run, jobPromiseOf(*run.plan));
            CHECK_EQUAL(standing.ends.size(), static_cast<std::size_t>(done));
            CHECK_EQUAL(standing.isBehind, seconds > 100);
            const double left = (10 * seconds) - 620;
            CHECK_NEAR(standing.rest.value().finish.time.value().mean(), left, 0.15 * left);
        }
    }
};

FORERUN_SUITE(FailuresTest)

} // namespace forerun::test

#include "failures_test.moc"
