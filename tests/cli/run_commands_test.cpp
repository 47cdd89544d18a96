// `run`, `status`, `watch`, `resume`, `cancel` and `runs`, with real processes.
#include "core/base/files.h"
#include "core/contracts/rules/arbiter.h"
#include "tests/cli/run_folder_case.h"
#include "tests/support/runs.h"

#include <csignal>

namespace forerun::test {

class RunCommandsTest : public QObject {
    Q_OBJECT

    /// The second task waits until there is a file named "go".
    static constexpr const char* gated =
        "name: gated\ndeadline: 1h\ntasks:\n"
        "  - {id: a, command: 'echo a >> calls', time: 1}\n"
        "  - {id: b, command: 'touch began; until [ -e go ]; do sleep 0.02; done', time: 60, "
        "after: a}\n";

    /// "id state attempts"
    static Texts tasksIn(const Exited& outcome) {
        Texts tasks;
        for (const QJsonValue task : outcome.json().value("tasks").toArray()) {
            tasks.push_back(fmt::format("{} {} {}", task["id"].toString().toStdString(),
                                        task["state"].toString().toStdString(),
                                        task["attempts"].toInt(-1)));
        }
        return tasks;
    }
    static std::string stateIn(const RunFolderCase& folder) {
        return folder.forerun({"status", "r", "--json"}).json()["state"].toString().toStdString();
    }
    static qsizetype recordsIn(const RunFolderCase& folder, const std::string& file) {
        return folder.forerun({"inspect", file, "--json"}).json()["records"].toArray().size();
    }
    static double makespanOf(const Exited& plan) { return plan.json()["makespan_s"].toDouble(); }

private slots:
    void violationsAreToldAndListed() {
        const RunSite site;
        site.write("w.yaml", R"(tasks:
  - {id: hung, time: 100ms, command: "until grep -q violation r/journal.jsonl; do sleep 0.5; done; sleep 1"})");
        const Exited run = runForerun({"run", "w.yaml", "--dir", "r"}, site.path());
        CHECK_EQUAL(run.status, 0);
        CHECK_CONTAINS(run.out, "hung violates its contract (");
        const QJsonValue first =
            runForerun({"status", "r", "--json"}, site.path()).json().value("violations")[0];
        QVERIFY(first["task"] == "hung" && first["at_s"].toDouble() > 1.1 &&
                first["cause"].isString());
    }

    void tuningWidensWhatHealthyRunsExceed() {
        const RunSite site;
        site.write("w.yaml",
                   "tasks: [{id: nap, foreach: {i: 1..4}, time: 100ms, command: sleep 1.5}]");
        site.write("p.yaml", "clusters: [{name: p, nodes: 1, cores: 4, local: true}]");
        runForerun({"run", "w.yaml", "--pool", "p.yaml", "--dir", "r1"}, site.path());
        const Exited tuned = runForerun({"tune", "r1"}, site.path());
        site.write("w.yaml", readFile(site.path("w.yaml")) + '\n' + tuned.out);
        const auto run = openRun(site.launch(readFile(site.path("w.yaml")), "cores: 4"));
        QVERIFY(!openRun(site.path("r1")).history.violations().empty());
        QVERIFY(
            readRunContracts(run.folder, *run.plan).tasks[TaskId(0)].contract.toleratedSeconds() >
            1.5);
    }

    void contractEvaluatesRules() {
        const Scratch scratch;
        scratch.write("r", usualRules);
        const auto ask = [&](const std::string& input) {
            return runForerun({"contract", "r", "--json", "--input", input}, scratch.path());
        };
        CHECK_NEAR(ask("timeRatio=1.25").json().value("outputs")["contract"].toDouble(), 27.0 / 38,
                   1e-5);
        CHECK_EQUAL(ask("timeRatio=11").json().value("outputs")["contract"].toDouble(-1), 0);
        CHECK_CONTAINS(ask("timeratio=1").err, "did you mean 'timeRatio'?");
        CHECK_EQUAL(ask("timeRatio=fast").status, 2);
    }

    void aFailedRunSaysWhyAndResumes() {
        const RunFolderCase folder("tasks:\n  - {id: a, command: 'echo a >> calls'}\n"
                                   "  - {id: b, command: 'cat needed', after: a}\n"
                                   "  - {id: c, command: 'echo c >> calls', after: b}\n");
        const Exited run = folder.forerun({"run", "w.yaml", "--dir", "r", "--json"});
        CHECK_EQUAL(run.status, 1);
        CHECK_EQUAL(tasksIn(run), Texts{"a finished 1", "b failed 1", "c skipped 0"});
        CHECK_CONTAINS(run.err, "'b'");
        CHECK_CONTAINS(readFile(run.json().value("tasks")[1]["log"].toString().toStdString()),
                       "needed");
        const Exited status = folder.forerun({"status", "r"});
        CHECK_EQUAL(status.status, 0);
        CHECK_CONTAINS(status.out, "`forerun resume r`");
        CHECK_EQUAL(folder.forerun({"watch", "r"}).status, 1);

        folder.write("needed", "");
        const Exited resumed = folder.forerun({"resume", "r", "--json"});
        CHECK_EQUAL(resumed.status, 0);
        CHECK_EQUAL(tasksIn(resumed), Texts{"a finished 1", "b finished 2", "c finished 1"});
        CHECK_EQUAL(folder.text("calls"), "a\nc\n");
        QVERIFY(resumed.json()["runner_pid"].isNull());
        QVERIFY(resumed.json()["violations"].isArray());
        CHECK_EQUAL(folder.forerun({"run", "w.yaml", "--dir", "r"}).status, 2);
    }

    void aDetachedRunIsListedDrawnAndCancelled() {
        const RunFolderCase folder(gated);
        CHECK_CONTAINS(folder.forerun({"run", "w.yaml", "--dir", "r", "--detach"}).out,
                       "`forerun watch r`");
        QTRY_VERIFY_WITH_TIMEOUT(folder.has("began"), RunFolderCase::patienceMs);
        const QJsonObject status = folder.forerun({"status", "r", "--json"}).json();
        CHECK_EQUAL(::kill(status["runner_pid"].toInt(1 << 30), 0), 0);
        QVERIFY(status["remaining_s"]["p95"].toDouble() > status["remaining_s"]["p05"].toDouble());
        CHECK_EQUAL(status["chance_in_time"].toDouble(), 1);
        CHECK_CONTAINS(folder.forerun({"runs"}).out, "running");
        CHECK_EQUAL(folder.forerun({"status", "r", "--gantt", "g.svg"}).status, 0);
        CHECK_CONTAINS(folder.text("g.svg"), "As planned");
        CHECK_EQUAL(folder.forerun({"status", "r", "--gantt", "r/journal.jsonl"}).status, 2);
        const Exited cancelled = folder.forerun({"cancel", "r", "--json"});
        CHECK_EQUAL(cancelled.status, 0);
        CHECK_EQUAL(tasksIn(cancelled), Texts{"a finished 1", "b cancelled 1"});
    }

    void aSignalStopsOnlyTheWatching() {
        for (const int number : {SIGINT, SIGHUP}) {
            RunFolderCase folder(gated);
            folder.startForerun({"run", "w.yaml", "--dir", "r"});
            QVERIFY(folder.sees("left"));
            ::kill(static_cast<pid_t>(folder.background.processId()), number);
            CHECK_EQUAL(folder.exitStatus(), 128 + number);
            QVERIFY(folder.sees("`forerun cancel r`"));
            CHECK_EQUAL(stateIn(folder), "running");
            folder.write("go", "");
            CHECK_EQUAL(folder.forerun({"watch", "r"}).status, 0);
        }
    }

    void theLiveViewGivesItsTerminalBack() {
        RunFolderCase folder(gated);
        CHECK_EQUAL(folder.forerun({"run", "w.yaml", "--dir", "r", "--detach"}).status, 0);
        folder.start("script", {"-qec",
                                "stty -g > before; '" FORERUN_BIN_DIR "/forerun' watch r; "
                                "stty -g > after",
                                "/dev/null"});
        QVERIFY(folder.sees("\x1b[?1049h"));
        QVERIFY(folder.sees("chance of meeting the deadline"));
        folder.background.write("q");
        QVERIFY(folder.sees("\x1b[?1049l"));
        CHECK_EQUAL(folder.exitStatus(), 0);
        CHECK_EQUAL(folder.text("after"), folder.text("before"));
        CHECK_EQUAL(stateIn(folder), "running");
    }

    void theLiveViewFitsAnyTerminal() {
        RunFolderCase folder(gated);
        CHECK_EQUAL(folder.forerun({"run", "w.yaml", "--dir", "r", "--detach"}).status, 0);
        for (const int rows : {1, 2, 5, 9}) {
            folder.printed.clear();
            const QString resize = QStringLiteral("stty rows %1 cols %2; ").arg(rows).arg(4 * rows);
            folder.start("script",
                         {"-qec", resize + "'" FORERUN_BIN_DIR "/forerun' watch r", "/dev/null"});
            QVERIFY(folder.sees("\x1b[1;1H"));
            folder.background.write("q");
            QVERIFY(folder.sees("\x1b[?1049l"));
            CHECK_EQUAL(folder.exitStatus(), 0);
            QVERIFY(folder.sees(fmt::format("\x1b[{};1H", rows)));
            CHECK_EQUAL(folder.printed.find(fmt::format("\x1b[{};1H", rows + 1)),
                        std::string::npos);
        }
    }

    void failFastStartsNothingMore() {
        const RunFolderCase folder("tasks:\n  - {id: a, command: 'false', time: 100}\n"
                                   "  - {id: b, command: 'touch b', time: 1}\n");
        folder.write("pool.yaml", "clusters: [{name: one, nodes: 1, local: true}]");
        folder.forerun(
            {"run", "w.yaml", "--pool", "pool.yaml", "--algorithm", "heft", "--fail-fast"});
        QVERIFY(!folder.has("b"));
        folder.forerun({"run", "w.yaml", "--pool", "pool.yaml", "--algorithm", "heft"});
        QVERIFY(folder.has("b"));
        CHECK_EQUAL(folder.forerun({"runs", "w.yaml", "--json"}).json()["runs"].toArray().size(),
                    2);
    }

    void namesCannotSteerTheTerminal() {
        const RunFolderCase folder(
            "name: \"w\\e[31m\"\ntasks:\n"
            "  - {id: a, foreach: {x: [\"\\e[2J\"]}, command: 'echo {x}; false'}\n");
        for (const Texts& words : {Texts{"run", "w.yaml", "--dry-run"},
                                   {"run", "w.yaml", "--dir", "r"},
                                   {"status", "r", "--tasks"},
                                   {"runs"}}) {
            const Exited outcome = folder.forerun(words);
            CHECK_CONTAINS(outcome.out, "\\x1b");
            CHECK_EQUAL((outcome.out + outcome.err).find('\x1b'), std::string::npos);
        }
    }

    void aDryRunOnlyLists() {
        const RunFolderCase folder("parameters: {x: 1}\ntasks: [{id: a, command: 'touch f{x}'}]");
        CHECK_CONTAINS(folder.forerun({"run", "w.yaml", "--dry-run", "--set", "x=2"}).out,
                       "\ntouch f2\n");
        QVERIFY(!folder.has("f2") && !folder.has(".forerun"));
    }

    void aRehearsalIsLabelledAndTeachesNothing() {
        const RunFolderCase folder(gated);
        folder.forerun({"import", "w.yaml", "-o", "p.forerun"});
        const Exited run = folder.forerun({"run", "p.forerun", "--rehearse", "--dir", "r"});
        CHECK_EQUAL(run.status, 0);
        CHECK_CONTAINS(run.out, "Rehearsal of gated finished");
        QVERIFY(folder.forerun({"status", "r", "--json"}).json()["rehearsal"].toBool());
        CHECK_CONTAINS(folder.forerun({"import", "r", "-o", "p.forerun"}).err, "rehearsal");
        CHECK_EQUAL(recordsIn(folder, "p.forerun"), 0);
        QVERIFY(!folder.has("calls"));
        CHECK_EQUAL(folder.forerun({"run", "w.yaml", "--speed", "5"}).status, 2);
        CHECK_EQUAL(folder.forerun({"run", "w.yaml", "--rehearse", "--speed", "0"}).status, 2);
    }

    void aProjectLearnsFromItsRunOnce() {
        const RunFolderCase folder(
            "parameters: {n: 1}\ntasks: [{id: a, command: 'sleep 0.2', time: 1000 * n}]");
        folder.forerun({"import", "w.yaml", "-o", "p.forerun"});
        CHECK_CONTAINS(folder.forerun({"run", "p.forerun", "--dir", "r"}).out, "joined p.forerun");
        const double took = folder.forerun({"inspect", "r", "--json"})
                                .json()
                                .value("records")[0]["time_s"]
                                .toDouble();
        QVERIFY(took >= 0.2);
        CHECK_NEAR(makespanOf(folder.forerun({"plan", "p.forerun", "--set", "n=10", "--json"})),
                   10 * took, 0.1 * took);
        folder.forerun({"watch", "r"});
        const Exited again = folder.forerun({"import", "r", "-o", "p.forerun", "--json"});
        CHECK_EQUAL(again.json()["workflows"].toArray().size(), 1);
        CHECK_EQUAL(recordsIn(folder, "p.forerun"), 1);
        CHECK_EQUAL(folder.forerun({"fit", "r"}).status, 0);
        CHECK_EQUAL(folder.forerun({"advise", "r"}).status, 0);
    }

    void aFastClusterIsNotTakenForSpeedOne() {
        const RunFolderCase folder("tasks: [{id: a, command: 'sleep 0.1'}]");
        folder.write("pool.yaml", "clusters: [{name: fast, nodes: 1, speed: 3, local: true}]");
        folder.forerun({"import", "w.yaml", "-o", "p.forerun"});
        folder.forerun({"run", "p.forerun", "--pool", "pool.yaml", "--dir", "r"});
        const double took = folder.forerun({"inspect", "r", "--json"})
                                .json()
                                .value("records")[0]["time_s"]
                                .toDouble();
        QVERIFY(took >= 0.1);
        CHECK_NEAR(makespanOf(folder.forerun({"plan", "p.forerun", "--json"})), 3 * took, 1e-3);
        CHECK_NEAR(
            makespanOf(folder.forerun({"plan", "p.forerun", "--pool", "pool.yaml", "--json"})),
            took, 1e-3);
    }

    void aLostProjectDoesNotFailTheRun() {
        const RunFolderCase folder("tasks: [{id: a, command: 'rm p.forerun'}]");
        folder.forerun({"import", "w.yaml", "-o", "p.forerun"});
        const Exited run = folder.forerun({"run", "p.forerun", "--dir", "r"});
        CHECK_EQUAL(run.status, 0);
        CHECK_CONTAINS(run.err, "`forerun import r -o PROJECT`");
        QVERIFY(!folder.has("p.forerun"));
    }

    void thePlanGivesTheChanceOfItsDeadline() {
        // The median of a log-normal of mean 100 and spread 0.75 is 100 / 1.25.
        const RunFolderCase folder("deadline: 80s\ntasks: [{id: a, time: 100, spread: 0.75}]");
        CHECK_NEAR(folder.forerun({"plan", "w.yaml", "--json"}).json()["chance_in_time"].toDouble(),
                   0.5, 0.04);
        CHECK_CONTAINS(folder.forerun({"plan", "w.yaml"}).out, "chance of meeting the deadline");
    }

    void aFolderThatIsNoRunIsRefused() {
        const RunFolderCase folder("");
        for (const char* verb : {"status", "watch", "resume", "cancel"}) {
            for (const char* place : {".", "w.yaml", "absent"}) {
                CHECK_EQUAL(folder.forerun({verb, place}).status, 2);
            }
        }
    }
};

FORERUN_SUITE(RunCommandsTest)

} // namespace forerun::test

#include "run_commands_test.moc"
