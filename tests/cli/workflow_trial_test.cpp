// `forerun trial WORKFLOW`: what it measures, and what it must leave alone.
#include "tests/cli/run_folder_case.h"

#include <csignal>

namespace forerun::test {

class WorkflowTrialTest : public QObject {
    Q_OBJECT

    static constexpr const char* pipeline =
        "parameters: {n: 1000}\ntasks:\n"
        "  - {id: make, command: 'sh \"my script.sh\" {n} > out/a', outputs: [out/a], time: 999}\n"
        "  - {id: twice, command: 'cat out/a out/a > b', inputs: [out/a], outputs: [b]}\n";

    static Exited trialIn(const RunFolderCase& folder, const std::string& scan,
                          const std::string& output = "t.csv") {
        return folder.forerun(
            {"trial", "w.yaml", "--scan", scan, "--repeats", "1", "-o", output, "--json"});
    }

private slots:
    void everyStepGetsAModel() {
        const RunFolderCase folder(pipeline);
        folder.write("my script.sh", "head -c $1 /dev/zero");
        folder.write("out/a", "a real result");
        const Exited trial = trialIn(folder, "n=10,20,40,80", "p.forerun");
        CHECK_EQUAL(trial.status, 0);
        CHECK_EQUAL(trial.json()["models"].toArray().size(), 2);
        const QJsonObject project = folder.forerun({"inspect", "p.forerun", "--json"}).json();
        CHECK_EQUAL(project["records"].toArray().size(), 8);
        CHECK_NEAR(project["edges"][0]["bytes"].toDouble(), 1000, 10);
        QVERIFY(project["tasks"][0]["time_s"].toDouble(999) < 999);
        QVERIFY(project["tasks"][1]["time_s"].toDouble() > 0);
        CHECK_EQUAL(folder.text("out/a"), "a real result");
        QVERIFY(!folder.has("b") && !folder.has(".forerun") && !folder.has("p.forerun-trial.csv"));
    }

    void itsTableIsFittedAndContinued() {
        const RunFolderCase folder(pipeline);
        folder.write("my script.sh", "head -c $1 /dev/zero");
        CHECK_EQUAL(trialIn(folder, "n=10,20").json()["new_runs"].toInt(), 2);
        CHECK_EQUAL(trialIn(folder, "n=10,20,40,80").json()["new_runs"].toInt(), 2);
        const Exited fit = folder.forerun({"fit", "t.csv", "--kind", "twice", "--metric",
                                           "output_size", "--at", "n=500", "--json"});
        CHECK_NEAR(fit.json().value("models")[0]["predictions"][0]["median"].toDouble(), 1000, 10);
        const std::string table = folder.text("t.csv");
        folder.write("w.yaml", folder.text("w.yaml") + "  - {id: more, command: 'true'}\n");
        CHECK_CONTAINS(trialIn(folder, "n=10").err, "other commands");
        CHECK_EQUAL(folder.text("t.csv"), table);
    }

    void eachRunHasItsOwnCopies() {
        const RunFolderCase folder(
            "workdir: work\nparameters: {n: 1}\ntasks:\n"
            "  - id: a\n    inputs: [../data/in, set, link]\n    outputs: [set/made]\n"
            "    command: >-\n      [ ! -e mark -a ! -e set/made ] && touch mark set/made &&\n"
            "      for f in ../data/in set/deep/x link; do grep -qx real $f && echo {n} > $f || "
            "exit;"
            " done\n");
        const Texts files{"data/in", "work/set/deep/x", "work/target", "work/set/made"};
        for (const std::string& file : files) {
            folder.write(file, "real\n");
        }
        std::filesystem::create_symlink(folder.path("work/target"), folder.path("work/link"));
        std::filesystem::create_directory_symlink("..", folder.path("work/set/deep/loop"));
        const Exited trial = trialIn(folder, "n=1,2");
        CHECK_EQUAL(trial.err, "");
        CHECK_EQUAL(trial.status, 0);
        for (const std::string& file : files) {
            CHECK_EQUAL(folder.text(file), "real\n");
        }
    }

    void whatWouldReachRealFilesIsRefused() {
        const RunFolderCase folder("");
        const std::string real = folder.path("x").string();
        for (const std::string& step : {"command: 'true', outputs: [" + real + "]",
                                        std::string("command: 'true', outputs: [a/../../x]"),
                                        "command: 'echo {n} >" + real + "'",
                                        fmt::format("command: gzip {0}, inputs: [{0}]", real)}) {
            folder.write("w.yaml", "parameters: {n: 1}\ntasks: [{id: a, " + step + "}]");
            CHECK_CONTAINS(trialIn(folder, "n=1").err, "could overwrite real files");
            QVERIFY(!folder.has("x") && !folder.has("t.csv"));
        }
        CHECK_CONTAINS(trialIn(folder, "m=1").err, "there is no parameter 'm'");
    }

    void aFailedPointIsReportedAndStaysDue() {
        const RunFolderCase folder("parameters: {n: 1}\ntasks: [{id: a, command: 'sh s.sh {n}'}]");
        folder.write("s.sh", "[ $1 != 2 ] || { echo first; echo; echo; echo last; exit 3; }");
        const Texts words{"trial", "w.yaml", "--scan", "n=1,2", "--repeats", "2", "-o", "t.csv"};
        const Exited failed = folder.forerun(words);
        CHECK_EQUAL(failed.status, 1);
        CHECK_CONTAINS(failed.err, "task 'a' failed at n=2");
        CHECK_CONTAINS(failed.out, "  first\n");
        folder.write("s.sh", "true");
        CHECK_CONTAINS(folder.forerun(words).out, "Saved 2 runs in t.csv, besides 2 from before");
    }

    void ctrlCLeavesNoProcessAndNoFolder() {
        RunFolderCase folder(
            "parameters: {n: 1}\ntasks:\n"
            "  - {id: a, command: 'echo $$ > $TMPDIR/../pid; exec sleep 100{n}'}\n");
        folder.startForerun({"trial", "w.yaml", "--scan", "n=1,2", "-o", "t.csv"});
        QTRY_VERIFY_WITH_TIMEOUT(folder.text("pid").ends_with('\n'), RunFolderCase::patienceMs);
        ::kill(static_cast<pid_t>(folder.background.processId()), SIGINT);
        CHECK_EQUAL(folder.exitStatus(), 130);
        CHECK_EQUAL(::kill(std::stoi(folder.text("pid")), 0), -1);
        QVERIFY(std::filesystem::is_empty(folder.path("tmp")));
        QVERIFY(!folder.has("t.csv"));
    }
};

FORERUN_SUITE(WorkflowTrialTest)

} // namespace forerun::test

#include "workflow_trial_test.moc"
