// Contracts in real runs. Other load may add violations of its own, so none is ruled out by count.
#include "core/execution/keeper/attempt.h"
#include "core/execution/watch/attempt_track.h"
#include "core/formats/native/native.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"

namespace forerun::test {
namespace {

/// "task clause cause", with "-" for the whole run.
Texts violationsIn(const Run& run) {
    Texts lines;
    for (const ViolationFacts& violation : run.history.violations()) {
        lines.push_back(fmt::format(
            "{} {} {}", violation.attempt ? run.plan->tasks[violation.attempt->task].name : "-",
            nameOf(violation.breach.clause), nameOf(violation.breach.cause)));
    }
    return lines;
}

Run awaitViolation(const std::filesystem::path& folder, const std::string& start) {
    return awaitRun(folder, [&](const Run& run) {
        return std::ranges::any_of(
            violationsIn(run), [&](const std::string& line) { return line.starts_with(start); });
    });
}

} // namespace

class ContractsTest : public QObject {
    Q_OBJECT

private slots:
    void aHangIsToldWhileItLastsAndOnceAcrossRunners() {
        const RunSite site;
        const auto folder = site.launch(R"(
contracts: [{task: free, watch: false}]
tasks:
  - {id: hung, time: 500ms, command: sleep 300}
  - {id: free, time: 500ms, command: sleep 300}
  - {id: patient, time: 1h, command: sleep 300})",
                                        "cores: 3");
        const Run run = awaitViolation(folder, "hung");
        CHECK_EQUAL(run.count(TaskState::Running), 3U);
        CHECK_CONTAINS(run.history.violations().front().breach.evidence,
                       "promised 500 ms (spread assumed)");
        killRunner(folder);
        resumeRun(folder);
        QTest::qSleep(1500);
        cancelRun(folder);
        CHECK_EQUAL(violationsIn(awaitEnd(folder)), Texts{"hung time waiting"});
    }

    void loadOnItsCoreIsToldWithoutAnyModel() {
        const RunSite site;
        const auto folder = site.launch(R"(
parameters: {spin: "while :; do :; done"}
tasks:
  - id: t
    foreach: {i: 1..3}
    command: taskset -c $(grep -Po 'Cpus_allowed_list:\s*\K\d+' /proc/self/status) bash -c {spin})",
                                        "cores: 3");
        awaitViolation(folder, "t[2] cores cpu-contention");
    }

    void theInputAndTheDeadlineAreHeldToAccount() {
        const RunSite site;
        site.write("data", std::string(5000, 'x'));
        const auto folder = site.launch(R"(
deadline: 1min
tasks: [{id: t, inputs: [{path: data, size: 1000}], time: input_bytes / 10, command: sleep 300}])");
        const Run run = awaitViolation(folder, "t input more-work");
        CHECK_CONTAINS(shown(violationsIn(run)), "- deadline");
        CHECK_CONTAINS(run.history.violations().back().breach.evidence,
                       "5 kB and not the planned 1 kB");
    }

    void theMostSpecificTermsCount() {
        const std::string workflow = R"(
contracts:
  - {task: "a[2]", time: 7s}
  - {task: a, tolerance: 4}
  - {kind: k, tolerance: 3, sensitivity: 2}
  - {tolerance: 2}
tasks:
  - {id: a, kind: k, foreach: {i: 1..2}, time: 10, command: "true"}
  - {id: b, kind: k, time: 10, command: "true"}
  - {id: c, time: 10, command: "true"})";
        const RunSite site;
        const std::string rewritten =
            toYaml(toTree(*contentsFrom(workflow).workflow, std::filesystem::current_path()));
        const Run run = awaitEnd(site.launch(rewritten));
        std::vector<double> tolerated;
        for (const TaskContract& task : readRunContracts(run.folder, *run.plan).tasks) {
            tolerated.push_back(task.contract.toleratedSeconds().value());
        }
        CHECK_EQUAL(tolerated, std::vector{25.0, 17.5, 20.0, 20.0});
    }

    void faultyTermsAreRefusedBeforeTheRun() {
        const RunSite site;
        const std::string tasks = "\ntasks: [{id: a, command: 'true'}]";
        site.write("my.rules", "// mine\nvar timeRatio (0 10)");
        CHECK_REFUSED(site.launch("contracts: {rules: my.rules}" + tasks),
                      "my.rules:2: error: at column 18");
        CHECK_REFUSED(site.launch("contracts:\n- rules: |\n    var a (0, 1)\n    { sat" + tasks),
                      "test.yaml:2: error: in line 2 of these rules, at column 3");
        CHECK_REFUSED(site.launch("contracts: {tolerance: 0.5}" + tasks), "from 1 to 1000");
    }

    void aBrokenMonitorLeavesTheRunAlone() {
        const RunSite site;
        const auto folder =
            site.launch("tasks: [{id: a, command: 'until [ -e go ]; do sleep 0.01; done'}]");
        killRunner(folder);
        site.write("run/contracts.jsonl", "junk");
        resumeRun(folder);
        waitUntil([&] { return !site.linesOf("run/runner.log").empty(); });
        site.write("go", "");
        CHECK_EQUAL(nameOf(awaitEnd(folder).state), "finished");
    }

    void aStateFileGivesItsWholeSamplesHoweverItArrives() {
        std::string text = R"({"began":1,"pid":1,"host":"h"})"
                           "\n";
        text.resize((2 * stateLineBytes) - 1, ' ');
        for (const int time : {1, 2, 2, 0, 3}) {
            text +=
                fmt::format(R"({}{{"t":{},"cpu":0,"memory":1,"read":0,"written":0,"core_wait":0}})",
                            '\n', time);
        }
        text += "\n{\"t\":4}\nnoise\n{\"t\":99,";
        const Scratch scratch;
        Arbiter arbiter;
        AttemptTrack track(scratch.path("a.state"), {}, arbiter);
        std::vector<double> times;
        for (std::size_t size = 0; size <= text.size(); size += 7) {
            track.readOn([&](const UsageSample& sample, const TaskMonitor&) {
                times.push_back(sample.time);
            });
            scratch.write("a.state", text.substr(0, size));
        }
        CHECK_EQUAL(times, std::vector{1.0, 2.0, 3.0});
    }
};

FORERUN_SUITE(ContractsTest)

} // namespace forerun::test

#include "contracts_test.moc"
