// Offers, re-plans and the opt-in actions, on real processes and through the command line.
#include "core/base/text.h"
#include "tests/cli/run_folder_case.h"
#include "tests/support/trial_slurm.h"

namespace forerun::test {
namespace {

struct SteeredCase : RunFolderCase {
    SteeredCase(const std::string& workflow, Texts options, const char* pool = twoLocalNodes)
        : RunFolderCase(workflow) {
        write("pool.yaml", pool);
        write("data", std::string(10'000, 'x'));
        options.insert(options.begin(),
                       {"run", "w.yaml", "--pool", "pool.yaml", "--dir", "r", "--detach"});
        launch = forerun(options);
    }

    Run await(const std::function<bool(const Run&)>& condition) const {
        return awaitRun(path("r"), condition);
    }
    Run awaitActions(std::size_t count) const {
        return await([&](const Run& run) { return run.history.actions().size() >= count; });
    }
    Run awaitFinished(std::size_t count) const {
        return await([&](const Run& run) { return run.count(TaskState::Finished) == count; });
    }
    std::string status() const { return forerun({"status", "r"}).out; }

    Exited launch;
};

// Silence alone breaks its promise, whatever else loads this computer.
std::string hanging(const std::string& command, const std::string& keys = {}) {
    return "tasks: [{id: t, time: 100ms, command: '" + command + "'" + keys + "}]";
}

std::vector<int> nodesOfAttempts(const Run& run) {
    std::vector<int> nodes;
    for (const AttemptFacts& attempt : run.history.attempts()) {
        nodes.push_back(placeOf(*run.plan, attempt).nodes.front());
    }
    return nodes;
}

} // namespace

class FeedbackTest : public QObject {
    Q_OBJECT

private slots:
    void anOfferIsShownTakenUpAndKeptAcrossRunners() {
        const SteeredCase at(heldUpByItsInput, {});
        at.await([](const Run& run) { return run.history.offer().has_value(); });
        const QJsonObject status = at.forerun({"status", "r", "--json"}).json();
        CHECK_NEAR(status["offer"]["gain_s"].toDouble(), 200, 1e-3);
        CHECK_NEAR(status["violations"][0]["slowdown"].toDouble(), 10, 1e-3);
        QVERIFY(status["violations"][0]["ranks"].isArray());
        CHECK_CONTAINS(at.status(), "`forerun replan r` would gain 3.33 min: it moves 2 tasks");
        CHECK_CONTAINS(at.status(), "more-work, 10 times slower");

        const QJsonObject dry = at.forerun({"replan", "r", "--dry-run", "--json"}).json();
        CHECK_EQUAL(dry["moves"].toArray().size(), 2);
        QVERIFY(!at.has("r/plan-1.jsonl"));
        const Exited done = at.forerun({"replan", "r"});
        CHECK_EQUAL(done.status, 0);
        CHECK_CONTAINS(done.out, "The new plan moves 2 tasks. It ends 3.33 min sooner.");
        QVERIFY(at.forerun({"status", "r", "--json"}).json()["offer"].isNull());
        const Exited again = at.forerun({"replan", "r"});
        CHECK_EQUAL(again.status, 1);
        CHECK_CONTAINS(again.out, "no other plan would end sooner");

        killRunner(at.path("r"));
        CHECK_CONTAINS(at.forerun({"replan", "r"}).err, "resume it first");
        at.forerun({"resume", "r", "--detach"});
        at.write("go-other", "");
        CHECK_EQUAL(at.awaitFinished(5).count(TaskState::Running), 1U);
        at.write("go", "");
        CHECK_EQUAL(nameOf(awaitEnd(at.path("r")).state), "finished");
        at.forerun({"status", "r", "--gantt", "g.svg"});
        CHECK_CONTAINS(at.text("g.svg"), "As re-planned");
        CHECK_EQUAL(at.forerun({"replan", "r"}).status, 2);
    }

    void aRunReplansByItselfAndACutJournalKeepsThePlan() {
        const SteeredCase at(heldUpByItsInput, {"--on-violation", "replan"});
        at.awaitActions(1);
        killRunner(at.path("r"));
        const std::string journal = at.text("r/journal.jsonl");
        at.write("r/journal.jsonl", journal.substr(0, journal.find(R"({"event":"action")") + 9));
        CHECK_EQUAL(openRun(at.path("r")).plan->revision, 0);
        at.forerun({"resume", "r", "--detach"});
        at.write("go-other", "");
        CHECK_EQUAL(at.awaitFinished(5).plan->revision, 1);
    }

    void aRestartGoesElsewhereAndUsesNoRetry() {
        const SteeredCase at(
            hanging("if mkdir first; then sleep 300; else mkdir second && exit 3; echo ok; fi",
                    ", retries: 1"),
            {"--on-violation", "restart"});
        const Run run = awaitEnd(at.path("r"));
        CHECK_EQUAL(taskStatesIn(run), Texts{"t finished 3"});
        CHECK_EQUAL(nodesOfAttempts(run), std::vector{0, 1, 1});
        CHECK_CONTAINS(at.status(), "Task 't' is restarted on node 1 of 'here'.");
    }

    void aTaskThatAlwaysHangsIsRestartedOnce() {
        const SteeredCase at(hanging("sleep 300"), {"--on-violation", "restart"});
        at.await(
            [](const Run& run) { return !run.history.standingCauses({{TaskId(0), 2}}).empty(); });
        // The runner takes requests in turn, so by the second answer it has weighed the violation.
        at.forerun({"replan", "r"});
        at.forerun({"replan", "r"});
        CHECK_EQUAL(taskStatesIn(openRun(at.path("r"))), Texts{"t running 2"});
    }

    void withOneNodeOnlyTheUserRestartsATask() {
        const SteeredCase at(hanging("if mkdir first; then sleep 300; fi"),
                             {"--on-violation", "restart"},
                             "clusters: [{name: c, nodes: 1, local: true}]");
        CHECK_CONTAINS(at.awaitActions(1).history.actions()[0].text, "no other node");
        CHECK_CONTAINS(at.forerun({"replan", "r", "--restart", "tt"}).err,
                       "no task 'tt' is running");
        CHECK_CONTAINS(at.forerun({"replan", "r", "--restart", "t"}).out, "restarted where it is");
        CHECK_EQUAL(taskStatesIn(awaitEnd(at.path("r"))), Texts{"t finished 2"});
    }

    void aNodeWithoutItsCoresIsAvoided() {
        const SteeredCase at(R"(
contracts: [{task: next, watch: false}]
parameters:
  spin: "for i in 1 2 3; do until [ -e go ]; do :; done & done; wait"
tasks:
  - id: crowded
    time: 1h
    cores: 3
    command: taskset -c $(grep -Po 'Cpus_allowed_list:\s*\K\d+' /proc/self/status) bash -c {spin}
  - {id: next, foreach: {i: 1..2}, time: 1, after: crowded, command: "true"})",
                             {"--on-violation", "avoid"},
                             "clusters: [{name: here, nodes: 2, cores: 3, local: true}]");
        at.awaitActions(2);
        at.write("go", "");
        CHECK_EQUAL(nodesOfAttempts(awaitEnd(at.path("r"))), std::vector{0, 1, 1});
        QCOMPARE(at.forerun({"status", "r", "--json"}).json()["avoided"], QJsonArray{"here:0"});
    }

    void alertsGetTheFactsAsTextAndAreRateLimited() {
        const StandIn desktop("notify-send", R"(printf '%s\n' "${@: -1}" >> "$here/heard")");
        const SteeredCase at(
            R"yaml(
tasks:
  - id: t
    foreach: {s: ["<b>$(touch pwned)"]}
    time: 100ms
    command: until [ -e go ]; do sleep 0.2; done
  - {id: u, foreach: {i: 1..2}, time: 100ms, after: t, command: 'until [ -e go-u ]; do sleep 0.2; done'})yaml",
            {"--on-violation", "notify", "--on-violation-command",
             R"(echo "$FORERUN_TASK|$FORERUN_NODE|$FORERUN_VIOLATIONS" >> told; exit 7)"});
        waitUntil([&] { return at.status().find("exited with status 7") != std::string::npos; });
        CHECK_EQUAL(at.text("told"), "t[<b>$(touch pwned)]|here:0|1\n");
        at.write("go", "");
        at.await([](const Run& run) {
            return !run.history.standingCauses({{TaskId(1)}}).empty() &&
                   !run.history.standingCauses({{TaskId(2)}}).empty();
        });
        at.write("go-u", "");
        const Run run = awaitEnd(at.path("r"));
        CHECK_EQUAL(nameOf(run.state), "finished");
        waitUntil([&] { return split(at.text("told"), '\n').size() > 2; });
        CHECK_EQUAL(split(at.text("told"), '|').back(),
                    fmt::format("{}\n", run.history.violations().size() - 1));
        CHECK_CONTAINS(readFile(desktop.folder() / "heard"), "t[&lt;b&gt;$(touch pwned)]");
        QVERIFY(!at.has("pwned"));
    }

    void aCommandThatHangsHoldsNothingUp() {
        const SteeredCase at(hanging("until [ -e go ]; do sleep 0.2; done"),
                             {"--on-violation-command",
                              "touch go; until [ ! -e go ]; do sleep 0.1; done; touch left"});
        CHECK_EQUAL(nameOf(awaitEnd(at.path("r")).state), "finished");
        CHECK_CONTAINS(at.status(), "Your command was run for task 't'");
        QVERIFY(!at.has("left"));
    }

    void aMissingNotifierSaysWhatToInstall() {
        const StandIn absent("notify-send", "exit 127");
        const SteeredCase at(hanging("sleep 300"), {"--on-violation", "notify"});
        waitUntil([&] { return at.status().find("install libnotify-bin") != std::string::npos; });
    }

    void faultsOfFeedbackLeaveTheRunAlone() {
        CHECK_CONTAINS(
            SteeredCase(heldUpByItsInput, {"--on-violation", "replan,restrat"}).launch.err,
            "did you mean 'restart'");
        const SteeredCase at(hanging("until [ -e go ]; do sleep 0.2; done", ", spread: 50"), {});
        at.write("r/workflow.json", "{");
        at.write("r/requests/1.replan", "{\"tasks\":[99],\"attempts\":[1]}\n");
        const Exited refused = at.forerun({"replan", "r", "--avoid", "here:1"});
        CHECK_EQUAL(refused.status, 1);
        CHECK_CONTAINS(refused.out, "The plan stays");
        at.write("go", "");
        CHECK_EQUAL(nameOf(awaitEnd(at.path("r")).state), "finished");
    }
};

FORERUN_SUITE(FeedbackTest)

} // namespace forerun::test

#include "feedback_test.moc"
