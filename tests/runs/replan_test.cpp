// What violations do to the time left, and what a re-plan makes of them. Nothing runs here: the
// journals are written by hand, and the answers are worked out by hand.
#include "core/base/files.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/errands.h"
#include "core/execution/feedback/replan.h"
#include "core/execution/outlook/remaining.h"
#include "core/execution/run/task_lines.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"

#include <random>

namespace forerun::test {
namespace {

constexpr const char* oneLocalNode = "clusters: [{name: here, nodes: 1, local: true}]";

std::string equalTasks(int count, const std::string& keys = {}) {
    return fmt::format(
        "tasks: [{{id: t, foreach: {{i: 1..{}}}, time: 100, spread: 0, command: 'true'{}}}]", count,
        keys);
}

/// A run whose history the test makes up.
struct Staged {
    Staged(const std::string& pool, const std::string& workflow) {
        writeRunFiles({site.path("run")}, site.prepareOn(pool, workflow, {.algorithm = "heft"}));
        run = openRun(site.path("run"));
    }

    /// The task at that position of the plan.
    AttemptId start(std::size_t position, double time, const std::string& node = {}) {
        const AttemptId id{run.plan->itinerary.order[position]};
        run.history.add(AttemptQueued{time, id});
        run.history.add(AttemptStarted{time, id, "host", node});
        return id;
    }
    void finish(AttemptId id, double time) {
        run.history.add(AttemptEnded{time, id, {Outcome::Succeeded}});
    }
    void slow(AttemptId id, double time, double factor, Cause cause = Cause::CpuContention,
              Clause clause = Clause::Cores) {
        run.history.add(Violation{time, id, {clause, cause, "", {}, factor}});
    }
    const Run& at(double now) {
        run.now = now;
        run.taskStates = taskStatesOf(*run.plan, run.history);
        return run;
    }
    double leftAt(double now) { return remainingOf(at(now)).value().finish.median; }
    Proposal proposalAt(double now, const Wishes& wishes = {}) {
        return proposeReplan(at(now), RunCosts(run), wishes);
    }

    RunSite site;
    Run run;
};

std::string tangledWorkflow(std::mt19937& dice) {
    std::string text = "tasks:\n";
    for (unsigned task = 0; task < 25; ++task) {
        std::string after;
        for (unsigned parent = 0; parent < task; ++parent) {
            after += dice() % 10 == 0 ? fmt::format("{{task: t{}, data: 3MB}}, ", parent) : "";
        }
        text += fmt::format("- {{id: t{}, kind: k{}, time: {}, cores: {}, memory: {}GiB, "
                            "command: 'true', after: [{}]}}\n",
                            task, dice() % 3, dice() % 50, 1 + (dice() % 2), dice() % 4, after);
    }
    return text;
}

/// Counts, at each start, the cores of the tasks that are planned on that node then.
bool overbooksANode(const RunPlan& plan, double from) {
    return std::ranges::any_of(plan.itinerary.legs, [&](const Itinerary::Leg& leg) {
        int cores = 0;
        for (const Itinerary::Leg& other : plan.itinerary.legs) {
            const bool isThere = other.place.firstNode() == leg.place.firstNode() &&
                                 other.planned.start <= leg.planned.start &&
                                 leg.planned.start < other.planned.end;
            cores += isThere ? other.place.cores : 0;
        }
        return leg.planned.start >= from && cores > plan.pool.clusters[leg.place.cluster].cores;
    });
}

} // namespace

class ReplanTest : public QObject {
    Q_OBJECT

private slots:
    // At 40 s the first of four tasks has lost 10 s, so 70 s of its work are left.
    void aSlowdownStretchesTheRestOfItsAttempt() {
        Staged staged(oneLocalNode, equalTasks(4));
        const AttemptId first = staged.start(0, 0);
        CHECK_NEAR(staged.leftAt(40), 360, 1e-6);
        staged.slow(first, 20, 2, Cause::Io, Clause::Rate);
        CHECK_NEAR(staged.leftAt(40), 140 + 300, 1e-6);
        staged.run.history.add(Recovery{40, first, Cause::Io});
        CHECK_NEAR(staged.leftAt(40), 70 + 300, 1e-6);
    }

    void aLargerInputStretchesAllOfIt() {
        Staged staged(oneLocalNode, equalTasks(4));
        const AttemptId first = staged.start(0, 0);
        staged.slow(first, 1, 3, Cause::MoreWork, Clause::Input);
        CHECK_NEAR(staged.leftAt(40), 260 + 300, 1e-6);
        // It would have the same input again.
        CHECK_NEAR(staged.proposalAt(40, {.restart = {first}}).gain.value(), -40, 1e-6);
    }

    // The load will be 160 s old when the first task ends in 140 s, and so stays for the next 160
    // s. In those the second does 80 s of its work.
    void contentionSlowsWhatFollowsOnItsNodeForAWhile() {
        Staged staged(oneLocalNode, equalTasks(4));
        const AttemptId first = staged.start(0, 0);
        staged.slow(first, 20, 2);
        CHECK_NEAR(staged.leftAt(40), 140 + 180 + 200, 1e-6);
        // It was the node's fault, so the other tasks of the kind are expected as before.
        staged.finish(first, 180);
        CHECK_NEAR(staged.leftAt(180), 300, 1e-6);
    }

    // Carrying on, the loaded node ends its three tasks at 400, 800 and 900 s. The other node can
    // do five by 500 s.
    void theGainIsThatOfMovingTasksOffTheLoadedNode() {
        Staged staged(twoLocalNodes, equalTasks(6));
        const AttemptId first = staged.start(0, 0);
        staged.start(1, 0);
        QVERIFY(!staged.proposalAt(0).gains());
        staged.slow(first, 0, 4);
        CHECK_NEAR(staged.leftAt(0), 900, 1e-6);
        const Proposal proposal = staged.proposalAt(0);
        CHECK_NEAR(proposal.remaining->median, 500, 1e-6);
        CHECK_NEAR(proposal.gain.value(), 400, 1e-6);
        CHECK_EQUAL(changesOf(proposal), "moves 2 tasks");
        QVERIFY(proposal.isWorthwhile());
    }

    void aMovedTaskIsPromisedItsTimeOnTheNewCluster() {
        Staged staged(
            "clusters: [{name: a, nodes: 1, local: true}, {name: b, nodes: 1, local: true}]",
            "tasks: [{id: t, time: {a: 10, b: 70}, spread: 0, command: 'true'}]");
        const Proposal proposal = staged.proposalAt(0, {{findPlace(staged.run, "a")}});
        CHECK_NEAR(proposal.plan.itinerary.legs[TaskId(0)].time.mean(), 70, 1e-9);
        CHECK_EQUAL(effectOf(proposal), "ends 60 s later");
        CHECK_REFUSED(
            staged.proposalAt(0, {{findPlace(staged.run, "a"), findPlace(staged.run, "b")}}),
            "no node left");
        CHECK_REFUSED(findPlace(staged.run, "a:1"), "no node that it has used");
    }

    // Slurm gives the queued tasks to the other node by itself, so there is nothing to offer.
    void whatSlurmDoesAnywayIsNoGain() {
        Staged staged("clusters: [{name: s, nodes: 2, slurm: {partition: p}}]", equalTasks(6));
        staged.slow(staged.start(0, 0, "n1"), 0, 9, Cause::MoreWork, Clause::Input);
        staged.start(1, 0, "n2");
        CHECK_NEAR(staged.leftAt(0), 1100, 1e-6);
        const Proposal proposal = staged.proposalAt(0);
        CHECK_NEAR(proposal.remaining->median, 900, 1e-6);
        CHECK_NEAR(proposal.gain.value(), 0, 1e-6);
    }

    void aTaskIsRestartedOnlyIfItThenEndsSooner() {
        for (const double since : {10.0, 90.0}) {
            Staged staged(twoLocalNodes, equalTasks(1));
            const AttemptId only = staged.start(0, 0);
            staged.slow(only, since, 2);
            const auto errand = errandFor(Action::Restart, staged.run.history.violations().back(),
                                          staged.at(since));
            if (since < 50) {
                CHECK_NEAR(staged.proposalAt(since, errand->wishes).gain.value(), 180 - 100, 1e-6);
            } else {
                CHECK_REFUSED(staged.proposalAt(since, errand->wishes), "would not end sooner");
            }
        }
    }

    void atMostHalfOfTheNodesAreAvoidedUnasked() {
        Staged staged("clusters: [{name: here, nodes: 5, local: true}]", equalTasks(5));
        for (std::size_t position = 0; position < 5; ++position) {
            staged.slow(staged.start(position, 0), 1, 2);
            const ViolationFacts& violation = staged.run.history.violations().back();
            if (const auto errand = errandFor(Action::Avoid, violation, staged.at(1))) {
                staged.run.history.add(ActionTaken{.avoided = errand->wishes.avoid.front()});
            }
        }
        CHECK_EQUAL(staged.run.history.avoided().size(), 2U);
    }

    void aTaskGoesOnlyWhereItsFilesCanFollow() {
        const auto moveWith = [](const std::string& keys, const std::string& site = {}) {
            Staged staged("clusters: [{name: here, nodes: 1, speed: 9, local: true},"
                          " {name: far, nodes: 1, slurm: {host: far.invalid" +
                              site + "}}]",
                          equalTasks(1, keys));
            return refusalOf([&] { staged.proposalAt(0, {{findPlace(staged.run, "here")}}); });
        };
        CHECK_EQUAL(moveWith(", outputs: [out]"), "accepted");
        CHECK_CONTAINS(moveWith(""), "can get its files");
        CHECK_CONTAINS(moveWith(", inputs: [/etc/hosts], outputs: [out]"), "can get its files");
        CHECK_CONTAINS(moveWith(", outputs: [out]", ", fetch: needed"), "can get its files");
    }

    void anyReplanKeepsWhatHasBegunAndCanBeFollowed() {
        for (unsigned seed = 0; seed < 25; ++seed) {
            const Trace trace(fmt::format("seed {}", seed));
            std::mt19937 dice(seed);
            Staged staged("{network: {bandwidth: 1MB/s}, clusters: ["
                          "{name: a, nodes: 2, cores: 2, memory: 4GiB, local: true},"
                          "{name: b, nodes: 1, cores: 3, speed: 2, local: true}]}",
                          tangledWorkflow(dice));
            const RunPlan& before = *staged.run.plan;
            const double now = before.plannedFinish->p05 * static_cast<double>(dice() % 80) / 100;
            std::size_t begun = 0;
            for (const TaskId task : before.itinerary.order) {
                if (const Interval time = before.itinerary.legs[task].planned; time.start < now) {
                    const AttemptId id = staged.start(begun++, time.start);
                    if (time.end < now) {
                        staged.finish(id, time.end);
                    } else {
                        staged.slow(id, now, 1 + static_cast<double>(dice() % 3));
                    }
                }
            }
            const Proposal proposal = staged.proposalAt(now, {{findPlace(staged.run, "a:1")}});
            // Reading it back checks that it fits the pool, and that its order holds its edges.
            const RunPlan after = parsePlanLines(before, planLines(proposal.plan), "plan");
            CHECK_EQUAL(after.dag().arcs().size(), before.dag().arcs().size());
            QVERIFY(!overbooksANode(after, now));
            for (const TaskId task : after.tasks.ids()) {
                const Itinerary::Leg& leg = after.itinerary.legs[task];
                if (staged.run.history.lastAttempt(task) != nullptr) {
                    QVERIFY(leg.place == before.itinerary.legs[task].place);
                } else {
                    QVERIFY(leg.planned.start >= now);
                    QVERIFY(leg.place.firstNode() != (NodeRef{ClusterId(0), 1}));
                }
            }
        }
    }

    void aTaskThatStartedMeanwhileStaysWhereItIs() {
        Staged staged(twoLocalNodes, equalTasks(2));
        Proposal proposal = staged.proposalAt(0, {{findPlace(staged.run, "here:0")}});
        const Run then = staged.run;
        const TaskId task = staged.start(0, 0).task;
        CHECK_EQUAL(proposal.plan.itinerary.legs[task].place.nodes, std::vector{1});
        catchUp(proposal, then, staged.run);
        CHECK_EQUAL(proposal.plan.itinerary.legs[task].place.nodes, std::vector{0});
        QVERIFY(proposal.moved.empty());
    }
};

FORERUN_SUITE(ReplanTest)

} // namespace forerun::test

#include "replan_test.moc"
