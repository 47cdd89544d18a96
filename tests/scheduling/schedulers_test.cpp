// The schedulers on cases worked by hand, and on seeded cases that the validator judges.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/lower_bound.h"
#include "core/scheduling/validator.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

const std::string twoSmallNodes = "clusters: [{name: c, nodes: 2}]";

Texts plannedByHeft(const std::string& workflow, const std::string& pool, StartState state = {}) {
    const Problem problem = problemFrom(workflow, pool, std::move(state));
    return placementsOf(problem, validPlan(problem));
}

void checkEveryAlgorithm(const Problem& problem) {
    const auto planBy = [&](const Algorithm& algorithm) {
        return schedule(problem, algorithm, {}, {.share = 0.1, .threads = 1});
    };
    const double best = planBy(findAlgorithm("best")).end();
    for (const Algorithm& algorithm : algorithms()) {
        const Trace trace{std::string(algorithm.name)};
        const Plan plan = planBy(algorithm);
        CHECK_EQUAL(validate(problem, plan), Texts());
        QVERIFY(plan.makespan());
        QVERIFY(lowerBound(problem) <= plan.end() * (1 + 1e-12));
        QVERIFY(best <= plan.end() * (1 + 1e-6));
        QVERIFY(plan.placements == planBy(algorithm).placements);
    }
}

} // namespace

class SchedulersTest : public QObject {
    Q_OBJECT

private slots:
    void fillsAnEarlierGap() {
        // 'late' leaves q idle until 12, and 'small', which is placed last, goes in before it.
        CHECK_EQUAL(
            plannedByHeft(
                R"(tasks:
  - {id: first, time: {p: 10}}
  - {id: late, time: {q: 10}, after: [{task: first, data: 2}]}
  - {id: small, time: {q: 5}})",
                "{clusters: [{name: p, nodes: 1}, {name: q, nodes: 1}], network: {bandwidth: 1}}"),
            Texts{"first p 0 0-10", "late q 0 12-22", "small q 0 0-5"});
    }

    void sharesANodeAsFarAsCoresAndMemoryAllow() {
        const std::string pool =
            "clusters: [{name: c, nodes: 1, cores: 4, speed: 2, memory: 8GiB}]";
        const auto threeOf = [&](const std::string& demand) {
            return plannedByHeft("tasks: [{id: t, foreach: {i: 1..3}, time: 10, " + demand + "}]",
                                 pool);
        };
        const Texts twoThenOne{"t[1] c 0 0-5", "t[2] c 0 0-5", "t[3] c 0 5-10"};
        CHECK_EQUAL(threeOf("cores: 2"), twoThenOne);
        CHECK_EQUAL(threeOf("memory: 4GiB"), twoThenOne);
        CHECK_EQUAL(threeOf("memory: 1GiB"), Texts{"t[1] c 0 0-5", "t[2] c 0 0-5", "t[3] c 0 0-5"});
    }

    void aTaskOfSeveralNodesWaitsForThemAll() {
        CHECK_EQUAL(plannedByHeft("tasks: [{id: a, time: 9}, {id: wide, time: 3, nodes: 2}]",
                                  twoSmallNodes),
                    Texts{"a c 0 0-9", "wide c 0,1 9-12"});
    }

    void aLinkReplacesOnlyWhatItSays() {
        // 1 s of the network's latency and 40 bytes at the link's 10 a second, in either direction.
        CHECK_EQUAL(plannedByHeft(R"(tasks:
  - {id: a, time: {q: 1}}
  - {id: b, time: {p: 1}, after: [{task: a, data: 40}]}
  - {id: c, time: {p: 1}, after: [{task: b, data: 40}]})",
                                  R"(
clusters: [{name: p, nodes: 2}, {name: q, nodes: 1}]
network: {bandwidth: 20, latency: 1s}
links: [{between: [p, q], bandwidth: 10}])"),
                    Texts{"a q 0 0-1", "b p 0 6-7", "c p 0 7-8"});
    }

    void startsFromAGivenState() {
        const ClusterId cluster(0);
        const StartState state{.now = 5,
                               .started = {{TaskId(0), {{cluster, {0}}, {1, 20}}}},
                               .busyNodes = {{{cluster, 1}, 8}},
                               .pins = {{TaskId(2), cluster, 0}}};
        CHECK_EQUAL(
            plannedByHeft("tasks: [{id: running}, {id: free, time: 2}, {id: pinned, time: 1}]",
                          twoSmallNodes, state),
            Texts{"running c 0 1-20", "free c 1 8-10", "pinned c 0 20-21"});
    }

    void refusesAStateThatCannotHold() {
        const auto pose = [](const StartState& state) {
            problemFrom("tasks: [{id: a, time: {c: 1}}]",
                        "clusters: [{name: c, nodes: 2}, {name: d, nodes: 1}]", state);
        };
        const TaskId task(0);
        const ClusterId cluster(0);
        CHECK_REFUSED(pose({.started = {{task, {{cluster, {2}}, {0, 1}}}}}), "the pool lacks");
        CHECK_REFUSED(pose({.busyNodes = {{{ClusterId(2), 0}, 1}}}), "the pool lacks");
        CHECK_REFUSED(pose({.pins = {{task, cluster, 2}}}), "the pool lacks");
        CHECK_REFUSED(pose({.pins = {{task, ClusterId(1)}}}), "cannot run on");
        CHECK_REFUSED(pose({.pins = {{task, cluster, 0}, {task, cluster, 1}}}), "twice");
    }

    void claimsNoFinishPastAnUnknownTime() {
        const Problem problem =
            problemFrom("tasks: [{id: a, time: 2}, {id: b, after: a}, {id: c, time: 3, after: b}]",
                        twoSmallNodes);
        for (const Algorithm& algorithm : algorithms()) {
            const Plan plan = validPlan(problem, algorithm.name);
            CHECK_EQUAL(placementsOf(problem, plan), Texts{"a c 0 0-2", "b -", "c -"});
            QVERIFY(!plan.makespan());
        }
        CHECK_EQUAL(problem.graph().namesOf(problem.unknownTasks()), Texts{"b"});
        CHECK_EQUAL(lowerBound(problem), 5);
    }

    void boundsByPathWorkAndMemory() {
        const std::string pool = "clusters: [{name: p, nodes: 1, cores: 4, memory: 4}, "
                                 "{name: q, nodes: 1, cores: 2, speed: 3, memory: 2}]";
        const auto bound = [&](const std::string& tasks) {
            return lowerBound(problemFrom("tasks: [" + tasks + "]", pool));
        };
        CHECK_EQUAL(bound("{id: a, time: 6}, {id: b, time: 9, after: a}"), 15.0 / 3);
        CHECK_NEAR(bound("{id: a, time: i, foreach: {i: 1..100}}"), 5050.0 / (4 + (2 * 3)), 1e-9);
        CHECK_NEAR(bound("{id: a, time: i, memory: 2, foreach: {i: 1..100}}"),
                   2 * 5050.0 / (4 + (2 * 3)), 1e-9);
    }

    void boundsByIdleTimeRoundsAndTransfers() {
        const auto bound = [&](const std::string& tasks) {
            return lowerBound(
                problemFrom("tasks: [" + tasks + "]", twoSmallNodes + "\nnetwork: {bandwidth: 1}"));
        };
        // One node idles while 'first' runs.
        CHECK_EQUAL(
            bound("{id: first, time: 10}, {id: a, time: i, foreach: {i: 1..4}, after: first}"), 15);
        CHECK_NEAR(bound("{id: a, time: 4, foreach: {i: 1..5}}"), 12, 1e-9);
        // The parents share a node, or one's data must travel.
        const auto join = [&](int bytes) {
            return bound(fmt::format("{{id: a, time: 5, foreach: {{i: 1..2}}}}, {{id: b, time: 1, "
                                     "after: [{{task: a, data: {}}}]}}",
                                     bytes));
        };
        CHECK_EQUAL(join(3), 9);
        CHECK_EQUAL(join(30), 11);
    }

    void plansSeededCasesValidly() {
        for (unsigned seed = 0; seed < 400 && !QTest::currentTestFailed(); ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            Dice dice(seed);
            const std::string workflow = randomWorkflow(dice, CaseShape::Mixed);
            const std::string pool = randomPool(dice, CaseShape::Mixed);
            const Problem idle = problemFrom(workflow, pool);
            checkEveryAlgorithm(idle);
            checkEveryAlgorithm(
                problemFrom(workflow, pool, randomStartState(dice, idle, validPlan(idle))));
        }
    }

    void stopsWhenAsked() {
        const Problem problem =
            problemFrom("tasks: [{id: t, time: 1, foreach: {i: 1..500}}]", twoSmallNodes);
        for (const Algorithm& algorithm : algorithms().subspan(1)) { // All but `best`.
            std::stop_source stop;
            std::vector<double> told;
            const Progress progress(stop.get_token(), [&](double fraction) {
                told.push_back(fraction);
                if (fraction > 0.5) {
                    stop.request_stop();
                }
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled, schedule(problem, algorithm, progress));
            QVERIFY(std::ranges::is_sorted(told));
            QVERIFY(told.back() < 0.55);
        }
    }
};

FORERUN_SUITE(SchedulersTest)

} // namespace forerun::test

#include "schedulers_test.moc"
