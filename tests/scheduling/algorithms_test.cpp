// What sets each algorithm apart, on cases worked by hand; and the search of `best`.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/lower_bound.h"
#include "core/scheduling/validator.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/exhaustive.h"

namespace forerun::test {
namespace {

const std::string pAndQ = "clusters: [{name: p, nodes: 1}, {name: q, nodes: 1}]\n";

Texts plannedBy(std::string_view algorithm, const std::string& workflow, const std::string& pool) {
    const Problem problem = problemFrom(workflow, pool);
    return placementsOf(problem, validPlan(problem, algorithm));
}

// No list scheduler comes near its bound.
Problem unevenStages() {
    return problemFrom(R"(tasks:
  - {id: a, foreach: {i: 1..30}, time: '10 + mod(i * 37, 23)'}
  - {id: b, foreach: {i: 1..30}, time: '5 + mod(i * 11, 17)', after: [{task: a, data: 4}]}
  - {id: c, time: 5, after: [{task: b, data: 9}]})",
                       "{clusters: [{name: p, nodes: 4}, {name: q, nodes: 3, speed: 2.5}], "
                       "network: {bandwidth: 1}}");
}

} // namespace

class AlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    void batchRulesChooseDifferentTasksFirst() {
        // All three are best on p. 'short' ends first, 'long' last, and 'picky' loses most on q.
        const std::string bag =
            "tasks: [{id: short, time: {p: 2, q: 5}}, {id: picky, time: {p: 4, q: 20}}, "
            "{id: long, time: {p: 7, q: 8}}]";
        CHECK_EQUAL(plannedBy("min-min", bag, pAndQ),
                    Texts{"short p 0 0-2", "picky p 0 2-6", "long q 0 0-8"});
        CHECK_EQUAL(plannedBy("max-min", bag, pAndQ),
                    Texts{"short q 0 0-5", "picky p 0 7-11", "long p 0 0-7"});
        CHECK_EQUAL(plannedBy("sufferage", bag, pAndQ),
                    Texts{"short p 0 4-6", "picky p 0 0-4", "long q 0 0-8"});
    }

    void levelsTakesTheBestRuleOfEachLevel() {
        // The first level needs max-min (4, not 6), and the second min-min or sufferage (8, not
        // 11).
        const std::string stages = R"(tasks:
  - {id: a, time: 2, foreach: {i: 1..2}}
  - {id: b, time: 4}
  - {id: short, time: {p: 2, q: 5}, after: [a, b]}
  - {id: picky, time: {p: 4, q: 20}, after: [a, b]}
  - {id: long, time: {p: 7, q: 8}, after: [a, b]})";
        const Problem problem = problemFrom(stages, pAndQ);
        CHECK_EQUAL(validPlan(problem, "levels").end(), 12);
        CHECK_EQUAL(validPlan(problem, "min-min").end(), 14);
        CHECK_EQUAL(validPlan(problem, "max-min").end(), 15);
    }

    void dlsPrefersTheTaskWithMostToCome() {
        const std::string tasks =
            "tasks: [{id: alone, time: 5}, {id: head, time: 6}, {id: tail, time: 9, after: head}]";
        CHECK_EQUAL(plannedBy("dls", tasks, "clusters: [{name: p, nodes: 1}]"),
                    Texts{"alone p 0 15-20", "head p 0 0-6", "tail p 0 6-15"});
    }

    void lookaheadKeepsDataWhereTheChildMustRun() {
        const std::string pair = "tasks: [{id: a, time: {p: 1, q: 3}}, {id: b, time: {q: 1}, "
                                 "after: [{task: a, data: 10}]}]";
        const std::string pool = pAndQ + "network: {bandwidth: 1}";
        CHECK_EQUAL(plannedBy("heft", pair, pool), Texts{"a p 0 0-1", "b q 0 11-12"});
        CHECK_EQUAL(plannedBy("lookahead", pair, pool), Texts{"a q 0 0-3", "b q 0 3-4"});
    }

    void dynamicTakesTheFirstFreeNodeAndFetchesThere() {
        // 'c' holds p from 8 while its data comes, though q, which has it, is free as well.
        CHECK_EQUAL(plannedBy("dynamic",
                              "tasks: [{id: a, time: 8}, {id: b, time: 8}, {id: c, time: 4, after: "
                              "[a, {task: b, data: 3}]}]",
                              "{clusters: [{name: p, nodes: 1}, {name: q, nodes: 1, speed: 4}], "
                              "network: {bandwidth: 1}}"),
                    Texts{"a p 0 0-8", "b q 0 0-2", "c p 0 11-15"});
    }

    void theSearchFindsTheShortestOfSmallPlans() {
        double excess = 0;
        constexpr unsigned cases = 40;
        for (unsigned seed = 0; seed < cases; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            const Problem problem = smallProblem(seed);
            const double shortest = shortestMakespan(problem);
            QVERIFY(lowerBound(problem) <= shortest * (1 + 1e-12));
            const double found = validPlan(problem, "best").end();
            QVERIFY(found >= shortest);
            excess += (found / shortest) - 1;
        }
        QVERIFY(excess / cases < 0.01);
    }

    void theSearchGainsAndIsTheSameOnAnyThreads() {
        const Problem problem = unevenStages();
        std::vector<double> heard;
        const Plan alone = scheduleBest(
            problem, {},
            {.threads = 1, .onBetter = [&](const Plan& plan) { heard.push_back(plan.end()); }});
        CHECK_EQUAL(alone.algorithm, "search");
        CHECK_EQUAL(heard.front(), validPlan(problem, "heft").end());
        CHECK_EQUAL(heard.back(), alone.end());
        QVERIFY(std::ranges::adjacent_find(heard, std::less_equal()) == heard.end());
        for (const unsigned threads : {2, 7}) {
            QVERIFY(scheduleBest(problem, {}, {.threads = threads}).placements == alone.placements);
        }
    }

    void aStopGivesTheBestPlanSoFar() {
        const Problem problem = unevenStages();
        std::stop_source stop;
        double last = 0;
        const auto stopOnceSearching = [&](const Plan& plan) {
            last = plan.end();
            if (plan.algorithm == "search") {
                stop.request_stop();
            }
        };
        const Plan plan = scheduleBest(problem, Progress(stop.get_token()),
                                       {.seconds = 1e6, .onBetter = stopOnceSearching});
        CHECK_EQUAL(validate(problem, plan), Texts());
        CHECK_EQUAL(plan.end(), last);
    }

    void aBudgetEndsTheSearchAndSoDoesTheBound() {
        const Problem uneven = unevenStages();
        CHECK_EQUAL(validate(uneven, scheduleBest(uneven, {}, {.seconds = 0.02})), Texts());
        const Problem bag = problemFrom("tasks: [{id: t, time: 3, foreach: {i: 1..100}}]",
                                        "clusters: [{name: p, nodes: 7}]");
        CHECK_EQUAL(scheduleBest(bag, {}, {.seconds = 1e6}).end(), 45);
    }
};

FORERUN_SUITE(AlgorithmsTest)

} // namespace forerun::test

#include "algorithms_test.moc"
