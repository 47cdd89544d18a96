// Answers to deadlines, against closed forms and against rehearsals that they have not seen.
#include "core/planning/deadline/sizing.h"
#include "core/planning/leverage.h"
#include "core/project/deadline_advice.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"

#include <QDateTime>

namespace forerun::test {
namespace {

using Obstacle = DeadlineAnswer::Obstacle;

DeadlineAdvice adviceFor(const std::string& workflow, const std::string& pool, double deadline,
                         double confidence = defaultConfidence) {
    Warnings ignored;
    return adviseOnDeadline(
        contentsFrom(workflow).workflow, {}, poolFrom(pool),
        {.deadline = deadline, .confidence = confidence, .sampling = {.samples = 8000}}, ignored);
}

std::vector<int> nodesIn(const DeadlineAdvice& advice) {
    return {advice.answer.tender.nodes.begin(), advice.answer.tender.nodes.end()};
}

std::string bagOf(int tasks, double spread = 0) {
    return fmt::format("tasks: [{{id: t, time: 60, spread: {}, foreach: {{i: 1..{}}}}}]", spread,
                       tasks);
}

} // namespace

class DeadlineTest : public QObject {
    Q_OBJECT

private slots:
    void aBagOfEqualTasksTakesTheFewestNodes() {
        for (const auto& [tasks, cores, rounds] :
             {std::tuple(100, 1, 9), {97, 4, 3}, {12, 1, 1}, {5, 2, 7}, {900, 1, 7}}) {
            const DeadlineAdvice advice = adviceFor(
                bagOf(tasks), fmt::format("clusters: [{{name: c, nodes: 5000, cores: {}}}]", cores),
                60.0 * rounds);
            CHECK_EQUAL(nodesIn(advice),
                        std::vector{(tasks + (cores * rounds) - 1) / (cores * rounds)});
            CHECK_EQUAL(advice.answer.tender.odds->probability, 1);
            QVERIFY(!advice.answer.tender.cost);
        }
    }

    void withPricesNodesThatAreNeverIdleAreCheapest() {
        // Twelve nodes would do, but hold 108 rounds; twenty hold 100, and so do 25 and 50.
        const DeadlineAdvice advice =
            adviceFor(bagOf(100), "clusters: [{name: c, nodes: 60, price: 0.6}]", 540);
        CHECK_EQUAL(nodesIn(advice), std::vector{20});
        CHECK_NEAR(advice.answer.tender.cost.value(), 1, 1e-9);
    }

    void dearNodesAreTakenOnlyAsFarAsTheyMust() {
        const std::string pool = "clusters: [{name: dear, nodes: 9, speed: 2, price: 9}, {name: "
                                 "cheap, nodes: 4, price: 1}]";
        CHECK_EQUAL(nodesIn(adviceFor(bagOf(24), pool, 360)), std::vector{0, 4});
        CHECK_EQUAL(nodesIn(adviceFor(bagOf(24), pool, 240)), std::vector{1, 4});
    }

    void everyTaskGetsANodeThatItFits() {
        CHECK_EQUAL(nodesIn(adviceFor(
                        "tasks: [{id: a, time: 1, gpus: 1}, {id: b, time: 1, nodes: 2}]",
                        "clusters: [{name: c, nodes: 9}, {name: g, nodes: 1, gpus: 1}]", 100)),
                    std::vector{2, 1});
    }

    void theConfidenceHoldsOnOtherRehearsals() {
        const std::string pool = "clusters: [{name: c, nodes: 40, cores: 2}]";
        int before = 0;
        for (const double confidence : {0.5, 0.95}) {
            const DeadlineAdvice advice = adviceFor(bagOf(60, 0.4), pool, 400, confidence);
            const Forecast other = validForecast(workloadFrom(bagOf(60, 0.4)), advice.heldPool(),
                                                 {.sampling = {.samples = 10000, .seed = 99}});
            QVERIFY(other.finishes.shareUpTo(400) >= confidence - 0.01);
            QVERIFY(std::exchange(before, nodesIn(advice)[0]) < nodesIn(advice)[0]);
        }
    }

    void thePathThatVariesGetsTheFastNode() {
        // On means the steady task is the longer one. Only the other way round is 95% sure.
        const DeadlineAdvice advice = adviceFor(
            "tasks: [{id: steady, time: 100, spread: 0}, {id: wild, time: 90, spread: 0.3}]",
            "clusters: [{name: slow, nodes: 1}, {name: fast, nodes: 1, speed: 1.5}]", 101);
        QVERIFY(advice.answer.isReachable());
        CHECK_EQUAL(advice.answer.tender.percentile, 95);
        CHECK_EQUAL(advice.answer.tender.makespan, 100);
    }

    void whatCannotBeMetSaysWhyAndWhen() {
        const std::string pool = "clusters: [{name: c, nodes: 2}]";
        const DeadlineAnswer chain =
            adviceFor(
                "tasks: [{id: a, time: 10, spread: 0}, {id: b, time: 30, spread: 0, after: a}]",
                pool, 39)
                .answer;
        QVERIFY(chain.obstacle == Obstacle::Chain && chain.heaviestKind == "b");
        CHECK_EQUAL(chain.tender.odds->sureBy, 40);
        const DeadlineAnswer crowded = adviceFor(bagOf(10), pool, 299).answer;
        QVERIFY(crowded.obstacle == Obstacle::Capacity);
        CHECK_EQUAL(crowded.tender.odds->sureBy, 300);
        const DeadlineAnswer unsure = adviceFor(bagOf(1, 0.5), pool, 70).answer;
        QVERIFY(unsure.obstacle == Obstacle::Spread);
        CHECK_NEAR(unsure.tender.odds->sureBy, Distribution(60, 0.5).quantile(0.95), 3);
    }

    void theBestQualityThatFitsIsChosen() {
        const auto spacingFor = [](double deadline) {
            return adviceFor("{parameters: {km: 3}, quality: {parameter: km, worst: 8, best: 1, "
                             "step: 0.5}, "
                             "tasks: [{id: t, time: 600 / km, spread: 0, foreach: {i: 1..4}}]}",
                             "clusters: [{name: c, nodes: 2}]", deadline)
                .quality->values.front();
        };
        CHECK_EQUAL(spacingFor(500), "2.5");
        CHECK_EQUAL(spacingFor(5000), "1");
        CHECK_EQUAL(spacingFor(10), "8");
    }

    void theKneeIsWhereTheCurveFlattens() {
        // 240 / n seconds, furthest below the line from 1 to 16 nodes at their geometric mean.
        const DeadlineAnswer answer =
            adviceFor("tasks: [{id: t, time: 1, spread: 0, foreach: {i: 1..240}}]",
                      "clusters: [{name: c, nodes: 16}]", 100)
                .answer;
        CHECK_EQUAL(answer.curve.at(answer.knee.value()).totalNodes(), 4);
    }

    void theSlopeIsThatOfFiniteDifferences() {
        for (const std::string task :
             {"nodes: 1..400, time: 30 + 9000 / nodes^0.8", "time: 1, foreach: {i: 1..2040}"}) {
            const Workload workload = workloadFrom("tasks: [{id: t, " + task + "}]");
            const auto on = [&](int nodes) {
                return validForecast(
                    workload, poolFrom(fmt::format("clusters: [{{name: c, nodes: {}}}]", nodes)));
            };
            const Forecast at = on(16);
            const double differences = -16 * (on(17).plan.end() - on(15).plan.end()) / 2;
            CHECK_NEAR(shrinkableSeconds(workload, at.problem, at.plan, at.analysis) / differences,
                       1, 0.01);
        }
        CHECK_EQUAL(growthFor(100, 80, 40), 4);
        QVERIFY(!growthFor(100, 80, 20));
    }

    void badQuestionsAreRefused() {
        const std::string pool = "clusters: [{name: c, nodes: 2}]";
        for (const double confidence : {-0.1, 0.0, 1.0, 95.0}) {
            CHECK_REFUSED(adviceFor(bagOf(1), pool, 100, confidence), "above 0 and below 1");
        }
        CHECK_REFUSED(adviceFor("tasks: [{id: a}]", pool, 100), "the time of task 'a' is unknown");
    }

    void deadlinesAreSpansOrClockTimes() {
        const auto now = static_cast<double>(QDateTime({2030, 1, 15}, {8, 30}).toSecsSinceEpoch());
        CHECK_EQUAL(secondsUntil("1h 30min", now), 5400);
        CHECK_EQUAL(secondsUntil("9:00", now), 1800);
        CHECK_EQUAL(secondsUntil("08:00", now), 23.5 * 3600);
        CHECK_EQUAL(secondsUntil("tomorrow 9:00", now), 24.5 * 3600);
        CHECK_EQUAL(secondsUntil("10:30", now + 0.25), 119 * 60);
        CHECK_EQUAL(secondsUntil("2030-01-16 08:30", now), 24 * 3600);
        for (const char* past : {"0s", "-5min", "2030-01-15T08:00"}) {
            CHECK_REFUSED(secondsUntil(past, now), "in the past");
        }
        CHECK_REFUSED(secondsUntil("soon", now), "such as 2h");
    }

    void theStepThatMattersIsNotTheOneWithMostWork() {
        const Problem problem =
            problemFrom("tasks: [{id: wide, time: 10, foreach: {i: 1..8}}, {id: last, time: 30, "
                        "after: wide}, {id: aside, time: 5}]",
                        "clusters: [{name: c, nodes: 9}]");
        Texts gains;
        for (const auto& [kind, gain, work] : leverageOf(problem, validPlan(problem), 2)) {
            gains.push_back(
                fmt::format("{} {:.4g} {:.2f}", problem.graph().kinds[kind], gain, work));
        }
        CHECK_EQUAL(gains, Texts{"last 15 0.26", "wide 5 0.70", "aside 0 0.04"});
    }
};

FORERUN_SUITE(DeadlineTest)

} // namespace forerun::test

#include "deadline_test.moc"
