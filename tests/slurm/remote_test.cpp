// Runs through a real sshd, on clusters that see neither our folder nor one another's.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "tests/support/trial_slurm.h"

#include <QStandardPaths>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

std::string missingOf(const Texts& programs) {
    for (const std::string& program : programs) {
        if (QStandardPaths::findExecutable(QString::fromStdString(program)).isEmpty()) {
            return "there is no " + program;
        }
    }
    return {};
}

std::string variantCallsOn(const std::string& pool, Bench& bench) {
    fs::copy(examplePath("variant-calling"), bench.path());
    std::string workflow = bench.read("workflow.yaml");
    const std::string size = "bases: 800000";
    bench.launch(workflow.replace(workflow.find(size), size.size(), "bases: 30000"), pool);
    if (std::string end = bench.end(); end != "finished") {
        return end;
    }
    return bench.read("score.txt") +
           runProgram({"bcftools", "view", "--no-header", "calls.vcf.gz"}, bench.path()).out;
}

} // namespace

class RemoteTest : public QObject {
    Q_OBJECT

    // Each cluster sees a folder of its own in the place of this one, and we see a third.
    std::optional<Scratch> hidden_;
    std::optional<TrialSlurm> east_;
    std::optional<TrialSlurm> west_;

    std::string hidden(std::string_view name) const { return hidden_->path(name); }

    std::string cluster(const std::string& name, const std::string& host,
                        const std::string& fetch = "all") const {
        return fmt::format(
            "{{name: {}, nodes: 1, cores: 2, slurm: {{host: {}, workdir: '{}', fetch: {}}}}}", name,
            host, hidden(QTest::currentTestFunction()) + " $x", fetch);
    }

    static fs::path workOn(const TrialSlurm& slurm) {
        return slurm.path("hidden/0") / (QTest::currentTestFunction() + std::string(" $x"));
    }

private slots:
    void initTestCase() {
        hidden_.emplace();
        east_.emplace(Texts{"--ssh", "east", "--hide", hidden("")});
        SKIP_IF_ANY(east_->failure());
        west_.emplace(Texts{"--ssh", "west", "--hide", hidden("")});
        SKIP_IF_ANY(west_->failure());
        writeFile(east_->path("home/.bashrc"), "echo Welcome; echo 'Quota: 3%' >&2\n");
    }

    void cleanupTestCase() {
        west_.reset();
        east_.reset();
        hidden_.reset();
    }

    void theExampleCallsTheSameVariantsEverywhere() {
        SKIP_IF_ANY(missingOf({"bwa", "samtools", "bcftools", "wgsim"}));
        Bench local;
        const std::string calls =
            variantCallsOn("clusters: [{name: here, nodes: 1, cores: 2, local: true}]", local);
        QVERIFY2(split(calls, '\n').size() > 30, calls.c_str());
        Bench login;
        CHECK_EQUAL(variantCallsOn(trialPool(), login), calls);

        Bench staged;
        staged.folderName = hidden("example");
        CHECK_EQUAL(variantCallsOn(fmt::format("clusters: [{}, {}]", cluster("e", "east"),
                                               cluster("w", "west")),
                                   staged),
                    calls);
        QVERIFY(!east_->endedJobsOf(staged.run()).empty());
        QVERIFY(!west_->endedJobsOf(staged.run()).empty());
    }

    void aViolationIsToldWhileTheTaskRuns() {
        Bench bench;
        bench.folderName = hidden("violation");
        bench.launch("tasks: [{id: hung, time: 1s, command: sleep 300}]",
                     fmt::format("clusters: [{}]", cluster("e", "east")));
        bench.await([](const Run& run) { return !run.history.violations().empty(); });
        CHECK_EQUAL(nameOf(bench.run().history.violations().front().breach.cause), "waiting");
        CHECK_EQUAL(bench.run().count(TaskState::Running), 1U);
    }

    void filesTravelOnlyWhereTheyAreNeeded() {
        Bench bench;
        bench.folderName = hidden("travel");
        bench.write("in put/-it's $a", "12345");
        bench.launch(R"yaml(
tasks:
  - {id: a, time: {e1: 1, e2: 900, w: 900, here: 900}, inputs: [in put], outputs: [private, made/set],
     command: "cp in?put/-* private; mkdir made/set; cp private made/set/f; echo said"}
  - {id: b, time: {e1: 900, e2: 1, w: 900, here: 900}, inputs: [private], outputs: ["b;$x"],
     command: "rev private > 'b;$x'"}
  - {id: c, time: {e1: 900, e2: 900, w: 900, here: 1}, inputs: ["b;$x"], outputs: [c],
     command: "cat b* > c"}
  - {id: d, time: {e1: 900, e2: 900, w: 1, here: 900}, inputs: [c, made/set], outputs: [result],
     command: "cat made/set/f c > result"}
)yaml",
                     fmt::format("clusters: [{}, {}, {}, {{name: here, nodes: 1, local: true}}]",
                                 cluster("e1", "east", "needed"), cluster("e2", "east", "needed"),
                                 cluster("w", "west")));
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("result"), "1234554321");
        CHECK_EQUAL(bench.logOf("a"), "said\n");
        QVERIFY(exists(workOn(*east_) / "private"));
        QVERIFY(!exists(bench.path("private")) && !exists(workOn(*west_) / "private"));
        double bytes = 0;
        for (const FilesCopied& copy : bench.run().history.copies()) {
            bytes += copy.bytes.value();
        }
        CHECK_EQUAL(bytes, 35); // The input, the set twice, b, c and the result.
        const fs::path root = workOn(*east_) / ".forerun/jobs" / bench.run().plan->id;
        QVERIFY(fs::status(root).permissions() == fs::perms::owner_all);
    }

    void aHostThatSeesOurFoldersCopiesNothing() {
        Bench bench;
        bench.write("in", "x");
        bench.launch(
            "tasks: [{id: a, inputs: [in], outputs: [out], command: cp in out; touch undeclared}]",
            trialPool("host: east"));
        CHECK_EQUAL(bench.end(), "finished");
        QVERIFY(exists(bench.path("undeclared")));
        QVERIFY(bench.run().history.copies().empty());
    }

    void aLogArrivesWhileItsTaskRunsAndOutlastsALostConnection() {
        const Scratch outside;
        Bench bench;
        bench.folderName = hidden("log");
        bench.launch(fmt::format("tasks: [{{id: a, command: 'pwd; until [ -e {} ]; do sleep 0.1; "
                                 "done; echo no luck; exit 4'}}]",
                                 outside.path("go").string()),
                     trialPool("host: east"));
        bench.await([&](const Run&) { return !bench.logOf("a").empty(); });
        CHECK_CONTAINS(bench.logOf("a"), east_->path("home/.forerun/work").string());
        east_->order("drop-ssh");
        writeFile(outside.path("go"), "");
        bench.await([](const Run& run) { return !run.history.troubles().empty(); });
        east_->order("restore-ssh");
        CHECK_CONTAINS(bench.end(), "no luck");
        QVERIFY(bench.run().history.troubles().empty());
        CHECK_EQUAL(split(bench.logOf("a"), '\n').size(), 3U);
    }

    void timesAreCorrectedForTheHostsClock() {
        // Only its `date` is behind, and so the keeper's true times come out that much later.
        const fs::path startUp = west_->path("home/.bashrc");
        writeFile(startUp, "date() { echo $((EPOCHSECONDS - 5000)); }; export -f date\n");
        Bench bench;
        bench.launch("tasks: [{id: a, command: 'true'}]", trialPool("host: west"));
        const std::string end = bench.end();
        fs::remove(startUp);
        CHECK_EQUAL(end, "finished");
        CHECK_NEAR(bench.attemptsOf("a").at(0).started.value(), 5000, 500);
    }

    void aHostThatNeverAnswersFailsItsTasks() {
        west_->order("drop-ssh");
        Bench bench;
        bench.launch("tasks: [{id: one, command: 'true', retries: 2}]", trialPool("host: west"));
        const std::string end = bench.end();
        west_->order("restore-ssh");
        for (const std::string part : {"'one'", "the host 'west'", "Connection refused", ".log"}) {
            CHECK_CONTAINS(end, part);
        }
        resumeRun(bench.run().folder.root);
        CHECK_EQUAL(bench.end(), "finished");
    }

    void cancelBreaksOffACopy() {
        const StandIn tar("tar", R"(touch "$here/began"; exec sleep 1000)");
        Bench bench;
        bench.folderName = hidden("cancel");
        bench.write("in", "x");
        bench.launch("tasks: [{id: a, inputs: [in], command: 'true'}]", trialPool("host: east"));
        waitUntil([&] { return exists(tar.folder() / "began"); });
        cancelRun(bench.run().folder.root);
        CHECK_EQUAL(bench.end(), "cancelled");
        QVERIFY(east_->endedJobsOf(bench.run()).empty());
    }

    void resultsThatCannotBeStoredAreFetchedOnResuming() {
        Bench bench;
        bench.folderName = hidden("blocked");
        bench.write("sub", "a file, where a folder is needed");
        bench.launch("tasks: [{id: a, outputs: [sub/out], command: 'echo ran >> sub/out'}]",
                     trialPool("host: east"));
        CHECK_CONTAINS(bench.end(), "the results of 'a' could not be copied");
        fs::remove(bench.path("sub"));
        resumeRun(bench.run().folder.root);
        CHECK_EQUAL(bench.end(), "finished");
        CHECK_EQUAL(bench.read("sub/out"), "ran\n");
    }
};

FORERUN_SUITE(RemoteTest)

} // namespace forerun::test

#include "remote_test.moc"
