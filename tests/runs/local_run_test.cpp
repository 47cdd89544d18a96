// Real runs on this computer. The tasks themselves write down what happened to them.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/outlook/remaining.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"

namespace forerun::test {
namespace {

/// Each task notes "+" as it starts and "-" as it ends.
int mostAtOnce(const Texts& notes) {
    int now = 0;
    int most = 0;
    for (const std::string& note : notes) {
        now += note == "+" ? 1 : -1;
        most = std::max(most, now);
    }
    return most;
}

std::string failureTextOf(const Run& run) {
    return textOf(run.failures());
}

} // namespace

class LocalRunTest : public QObject {
    Q_OBJECT

private slots:
    void filesFlowAndOutputIsKept() {
        const RunSite site;
        const Run run = awaitEnd(site.launch(R"(tasks:
  - {id: b, command: "tr a-z A-Z < deep/a > b; echo out; echo err > /dev/stderr", inputs: [deep/a], outputs: [b]}
  - {id: a, command: "echo hello > deep/a", outputs: [deep/a]})"));
        CHECK_EQUAL(nameOf(run.state), "finished");
        CHECK_EQUAL(site.linesOf("b"), Texts{"HELLO"});
        CHECK_EQUAL(readFile(run.folder.logOf(*run.plan, {TaskId(0)})), "out\nerr\n");
        const AttemptEnded& end = run.history.lastAttempt(TaskId(0))->end.value();
        CHECK_EQUAL(end.inputBytes, 6);
        CHECK_EQUAL(end.outputBytes, 6);
        CHECK_EQUAL(remainingOf(run)->finish.p95, 0);
    }

    void keepsThePlannedOrderButNotThePlannedTimes() {
        const RunSite site;
        const PreparedRun prepared = site.prepare("tasks: [{id: t, foreach: {i: [3, 9, 1, 7, 5]}, "
                                                  "time: i * 1h, command: 'echo {i} >> o'}]",
                                                  "cores: 1", {.algorithm = "heft"});
        awaitEnd(launchRun(prepared));
        CHECK_EQUAL(site.linesOf("o"), Texts{"9", "7", "5", "3", "1"});
    }

    void eachTaskHasGpusOfItsOwn() {
        const RunSite site;
        const Run run = awaitEnd(site.launch(
            "tasks: [{id: t, foreach: {i: 1..6}, gpus: 1, time: 1, command: 'mkdir "
            "gpu$CUDA_VISIBLE_DEVICES && "
            "echo $CUDA_VISIBLE_DEVICES >> seen && sleep 0.1 && rmdir gpu$CUDA_VISIBLE_DEVICES'}]",
            "cores: 6, gpus: 2"));
        CHECK_EQUAL(nameOf(run.state), "finished");
        const Texts seen = site.linesOf("seen");
        CHECK_EQUAL(std::set(seen.begin(), seen.end()).size(), 2U);
    }

    void aDynamicTaskTakesTheIdleNode() {
        // The first task ends only once all others have, of which some were planned behind it.
        const RunSite site;
        const Run run = awaitEnd(launchRun(site.prepareOn(twoLocalNodes, R"(tasks:
  - {id: stuck, time: 11, command: 'until [ -e d1 -a -e d2 -a -e d3 ]; do sleep 0.05; done'}
  - {id: d, foreach: {i: 1..3}, time: 10, dispatch: dynamic, command: 'touch d{i}'})",
                                                          {.algorithm = "heft"})));
        CHECK_EQUAL(nameOf(run.state), "finished");
        for (const AttemptFacts& attempt : run.history.attempts()) {
            CHECK_EQUAL(placeOf(*run.plan, attempt).nodes[0], attempt.id.task == TaskId(0) ? 0 : 1);
        }
    }

    void aRunFolderKeepsAllThatARehearsalNeeds() {
        const RunSite site;
        const PreparedRun prepared =
            site.prepareOn("{clusters: [{name: p, nodes: 3, gpus: 1}, {name: q, nodes: 1}], "
                           "network: {bandwidth: 1, spread: 0.3}}",
                           R"(
planning: {contention: true}
tasks:
  - {id: a, time: 30, spread: 0.2, doubt: 0.2, gpus: 1, inputs: [{path: f, size: 4, at: q}]}
  - {id: b, foreach: {i: 1..9}, time: 20, doubt: 0.1, dispatch: dynamic, after: [{task: a, data: 3}]})",
                           {.run = {.rehearsal = Rehearsal()}});
        const Run run = awaitEnd(launchRun(prepared));
        CHECK_NEAR(outlookOf(run.plan->itinerary, {}, {}).finish.p95,
                   prepared.plan.plannedFinish->p95, 1e-4);
    }

    void staysWithinCoresAndMemory() {
        for (const auto& [need, most] :
             {std::pair("cores: 2", 2), {"memory: 3GiB", 3}, {"time: 1", 5}}) {
            const RunSite site;
            // A task goes on only once so many have started, which also shows that they can.
            awaitEnd(site.launch(
                fmt::format(
                    "tasks: [{{id: t, foreach: {{i: 1..9}}, {}, command: 'echo + >> n; until "
                    "[ $(grep -c + n) -ge {} ]; do sleep 0.01; done; sleep 0.1; echo - >> n'}}]",
                    need, most),
                "cores: 5, memory: 10GiB"));
            CHECK_EQUAL(mostAtOnce(site.linesOf("n")), most);
        }
    }

    void aFailureStopsItsDescendantsOnly() {
        const std::string workflow = R"(tasks:
  - {id: bad, time: 9, command: "echo -e '\\e[1;31moh dear\\e[0m'; exit 3", retries: 2}
  - {id: child, time: 1, command: "touch child", after: bad}
  - {id: grandchild, time: 1, command: "touch child", after: [child, other]}
  - {id: other, time: 1, command: "true"})";
        const RunSite site;
        const Run run = awaitEnd(site.launch(workflow, "cores: 1"));
        CHECK_EQUAL(nameOf(run.state), "failed");
        CHECK_EQUAL(taskStatesIn(run), Texts{"bad failed 3", "child skipped 0",
                                             "grandchild skipped 0", "other finished 1"});
        QVERIFY(!site.has("child"));
        CHECK_CONTAINS(failureTextOf(run), "0-bad.3.log: error: task 'bad' failed in attempt 3: it "
                                           "exited with status 3: oh dear");
        const RunSite hasty;
        CHECK_EQUAL(
            taskStatesIn(awaitEnd(hasty.launch(workflow, "cores: 1", {{.keepGoing = false}})))
                .back(),
            "other skipped 0");
    }

    void aFailedRunGoesOnOnceItIsMended() {
        const RunSite site;
        const auto folder = site.launch(R"(tasks:
  - {id: a, command: "echo a >> ran"}
  - {id: b, command: "cat needed", after: a, retries: 1}
  - {id: c, command: "echo c >> ran", after: b})");
        awaitEnd(folder);
        site.write("needed", "");
        resumeRun(folder);
        CHECK_EQUAL(taskStatesIn(awaitEnd(folder)),
                    Texts{"a finished 1", "b finished 3", "c finished 1"});
        resumeRun(folder);
        CHECK_EQUAL(nameOf(openRun(folder).state), "finished");
        CHECK_EQUAL(site.linesOf("ran"), Texts{"a", "c"});
    }

    void eachKindOfFailureIsNamed() {
        const RunSite site;
        const std::string text = failureTextOf(awaitEnd(site.launch(R"(tasks:
  - {id: absent, command: "no-such-program x"}
  - {id: lazy, command: "true", outputs: [result.txt]}
  - {id: slow, command: "sleep 100", time_limit: 200ms}
  - {id: pipe, command: "false | cat"}
  - {id: crash, command: "kill -SEGV $$"})")));
        CHECK_CONTAINS(text,
                       "'absent' failed: a program was not found: bash: line 1: no-such-program");
        CHECK_CONTAINS(text, "'lazy' failed: it did not make its output 'result.txt'");
        CHECK_CONTAINS(text, "'slow' failed: it reached its time limit of 200 ms");
        CHECK_CONTAINS(text, "'pipe' failed: it exited with status 1");
        CHECK_CONTAINS(text, "'crash' failed: it was ended by SIGSEGV");
    }

    void anOutputFromBeforeIsNotMadeAndNotLost() {
        const RunSite site;
        for (const char* name : {"stale", "same", "edited", "folder/x"}) {
            site.write(name, "old\n");
        }
        const Run run = awaitEnd(site.launch(R"(tasks:
  - {id: stale, command: "true", outputs: [stale]}
  - {id: half, command: "[ -e half ] || ! echo 1 > half", outputs: [half], retries: 1}
  - {id: same, command: "echo old > same", outputs: [same]}
  - {id: edited, command: "true", inputs: [edited], outputs: [edited]}
  - {id: folder, command: "mkdir -p folder", outputs: [folder]})"));
        CHECK_EQUAL(taskStatesIn(run), Texts{"stale failed 1", "half failed 2", "same finished 1",
                                             "edited finished 1", "folder finished 1"});
        CHECK_CONTAINS(failureTextOf(run), "is from before");
        CHECK_EQUAL(site.linesOf("stale"), Texts{"old"});
    }

    void aProcessSubstitutionIsAwaitedAndABackgroundJobIsNot() {
        const RunSite site;
        const Run run = awaitEnd(site.launch(R"(tasks:
  - {id: a, command: "seq 3 | tee >(sleep 0.5; sort -r > sorted) > /dev/null"}
  - {id: b, command: "sleep 300 | cat & sleep 0.2", time_limit: 50s})"));
        CHECK_EQUAL(nameOf(run.state), "finished");
        CHECK_EQUAL(site.linesOf("sorted"), Texts{"3", "2", "1"});
        CHECK_CONTAINS(readFile(run.folder.logOf(*run.plan, {TaskId(1)})), "left behind");
    }

    void theWholeTreeIsSampled() {
        const RunSite site;
        const Run run = awaitEnd(site.launch(R"(tasks:
  - id: t
    command: |
      for i in 1 2; do dd if=/dev/zero bs=50M count=1 2>/dev/null | { head -c1; until [ -e seen ]; do sleep 0.1; done; } & done
      until grep -Eq '"memory":1[0-9]{8},' run/tasks/0/*.state; do sleep 0.1; done
      until grep -Eq '"read":1[0-9]{8}[,}]' run/tasks/0/*.state; do sleep 0.1; done
      touch seen; wait)"));
        const RunFigures& figures = run.history.attempts().front().end->figures;
        QVERIFY(figures.peakMemory > 100e6 && figures.readBytes > 100e6 && figures.coreWait);
        const Texts lines = site.linesOf(run.folder.stateOf(*run.plan, {TaskId(0)}).native());
        const Tree last = parseJson(lines.back(), "sample");
        QVERIFY(parseNumber(last.find("read")->scalar) > 100e6);
        QVERIFY(parseNumber(last.find("cpu")->scalar) <= *figures.cpuTime + 0.001);
    }

    void usersTextStaysText() {
        const Texts values{"a b",         "it's",         "say \"x\"",   "$HOME",
                           "a;touch hit", "$(touch hit)", "`touch hit`", "-n",
                           "*",           "back\\slash",  "é/../.."};
        const RunSite site;
        const std::string list(trim(toJson(Tree::listOfText(values), false)));
        const Run run = awaitEnd(
            site.launch("tasks:\n- id: \"t; $(touch hit)\"\n  foreach: {v: " + list +
                            "}\n  command: printf '%s\\n' {v} \"{v}\" '{v}' | uniq >> seen\n",
                        "cores: 1"));
        CHECK_EQUAL(nameOf(run.state), "finished");
        Texts seen = site.linesOf("seen");
        QVERIFY(std::ranges::is_permutation(seen, values));
        QVERIFY(!site.has("hit"));
        CHECK_EQUAL(run.plan->tasks[TaskId(2)].name, "t; $(touch hit)[say \"x\"]");
    }

    void whatCannotRunIsRefusedBeforehand() {
        const RunSite site;
        CHECK_REFUSED(site.launch("tasks:\n- {id: a, command: touch a}\n- {id: b}"),
                      "test.yaml:3: error: task 'b' has no command");
        const std::string recorded = "{recorded: true, tasks: [{id: a, command: touch a}]}";
        CHECK_REFUSED(site.launch(recorded), "recorded elsewhere");
        CHECK_REFUSED(site.launch("{workdir: gone, tasks: [{id: a, command: touch a}]}"),
                      "does not exist");
        CHECK_REFUSED(site.launch("tasks: [{id: a, command: \"touch a\\0b\"}]"), "null character");
        CHECK_REFUSED(site.launch("tasks: [{id: a, command: " + std::string(200'000, 'x') + "}]"),
                      "128 KiB");
        Warnings warnings;
        CHECK_REFUSED(prepareRun(contentsFrom("tasks: [{id: a, command: touch a}]").workflow, {},
                                 poolFrom("clusters: [{name: far, nodes: 1}]"), {}, warnings),
                      "can be run on");
        QVERIFY(std::filesystem::is_empty(site.path()));
        awaitEnd(site.launch(recorded, "cores: 1", {.adoptCommands = true}));
        QVERIFY(site.has("a"));
    }

    void aGroupsFolderStaysOpenToTheGroup() {
        using std::filesystem::perms;
        const RunSite site;
        std::filesystem::permissions(site.path(), perms::owner_all | perms::group_all);
        awaitEnd(site.launch("tasks: [{id: a, command: 'true'}]"));
        for (const char* part : {".forerun", ".forerun/runs", ".forerun/lock"}) {
            QVERIFY((std::filesystem::status(site.path(part)).permissions() & perms::group_write) !=
                    perms::none);
        }
    }

    void foldersArePrivateAndNeverOverwritten() {
        const RunSite site;
        const std::string workflow = "tasks: [{id: a, command: 'true'}]";
        std::filesystem::create_directory(site.path("run"));
        const auto first = awaitEnd(site.launch(workflow)).folder.root;
        QVERIFY(std::filesystem::status(first).permissions() == std::filesystem::perms::owner_all);
        const std::string journal = readFile(site.path("run/journal.jsonl"));
        CHECK_REFUSED(site.launch(workflow), "holds a run already");
        CHECK_EQUAL(readFile(site.path("run/journal.jsonl")), journal);
        CHECK_REFUSED(
            launchRun(site.prepare(workflow), site.write("mine/notes", "x").parent_path()),
            "no empty folder");
        CHECK_REFUSED(launchRun(site.prepare(workflow), site.path("mine/notes")),
                      "no empty folder");
        const auto second = awaitEnd(launchRun(site.prepare(workflow))).folder.root;
        CHECK_EQUAL(runsIn(site.path()), std::vector{first, second});
    }
};

FORERUN_SUITE(LocalRunTest)

} // namespace forerun::test

#include "local_run_test.moc"
