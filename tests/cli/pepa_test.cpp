// `pepa` and `failures`, as scripts use them.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace forerun::test {

class PepaCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersWithThePromisedFields() {
        const Scratch folder;
        folder.write("m", "r = 1; P = (a, r).Q; Q = (b, 1).P; P[100]");
        const QJsonObject steady =
            runForerun({"pepa", "m", "--steady", "--set", "r=3", "--json"}, folder.path()).json();
        QCOMPARE(steady["states"].toInt(), 101);
        QCOMPARE(steady["throughput"]["a"].toDouble(), 75.0);
        QCOMPARE(steady["utilisation"]["P"].toDouble(), 0.25);
        for (const auto& [analysis, tolerance] :
             {std::pair("--fluid", 1e-5), {"--transient", 1e-8}, {"--simulate", 1.0}}) {
            const QJsonObject course =
                runForerun({"pepa", "m", analysis, "--times", "1,0", "--csv", "p.csv", "--json"},
                           folder.path())
                    .json();
            QCOMPARE(course["times"].toArray(), (QJsonArray{1, 0}));
            CHECK_NEAR(course["populations"]["P"][0].toDouble(), 50 + (50 * std::exp(-2)),
                       tolerance);
            CHECK_CONTAINS(readFile(folder.path("p.csv")), "0,100,0");
        }
        const QJsonObject sweep =
            runForerun({"pepa", "m", "--sweep", "r=1,4", "--until", "a", "--json"}, folder.path())
                .json();
        CHECK_NEAR(sweep["sweep"][1]["mean"].toDouble(), 1 / 400.0, 1e-9);
    }

    void aDeadlockIsNoResult() {
        const Scratch folder;
        folder.write("m.pepa", "P = (a, 1).(b, 1).P; Q = (a, T).(c, 1).Q; P <a, b, c> Q");
        const Exited stuck = runForerun({"pepa", "m.pepa", "--steady", "--json"}, folder.path());
        QCOMPARE(stuck.status, 1);
        QVERIFY(stuck.json()["throughput"].isNull());
        QCOMPARE(stuck.json().value("deadlock")["trace"][0]["action"].toString(), "a");
        const Exited large = runForerun(
            {"pepa", examplePath("failures/jobs.pepa"), "--steady", "--max-states", "1000"},
            folder.path());
        QCOMPARE(large.status, 2);
        CHECK_CONTAINS(large.err, "--fluid");
    }

    void aPepaFileTimesATaskAlsoInAProject() {
        const Scratch folder;
        folder.write(
            "m.pepa",
            "// forerun: input n, cores\n// forerun: unit 1min\nn = 1; cores = 1;\n"
            "Job = (run, T).Done; Done = Stop; Core = (run, 1).Core; Job[n] <run> Core[cores]");
        folder.write("w.yaml",
                     "{parameters: {n: 12}, tasks: [{id: t, model: m.pepa, cores: 1..4}]}");
        folder.write("p.yaml", "clusters: [{name: c, nodes: 1, cores: 4}]");
        QCOMPARE(
            runForerun({"import", "w.yaml", "p.yaml", "-o", "s.forerun"}, folder.path()).status, 0);
        std::filesystem::remove(folder.path("m.pepa"));
        CHECK_NEAR(runForerun({"plan", "s.forerun", "--json"}, folder.path())
                       .json()["makespan_s"]
                       .toDouble(),
                   180, 1e-6);
    }

    void failuresReachTheModelTheDeadlineAndARehearsal() {
        const RunSite folder;
        folder.write("w.yaml", "tasks: [{id: t, foreach: {i: 1..40}, time: 100, spread: 0.2}]");
        folder.write("safe.yaml", "clusters: [{name: c, nodes: 20}]");
        folder.write("p.yaml",
                     "clusters: [{name: c, nodes: 20, failures: {between: 200, repair: 50}}]");
        const auto ask = [&](Texts words) {
            words.emplace_back("--json");
            return QJsonValue(runForerun(words, folder.path()).json());
        };
        const QJsonValue study = ask({"failures", "w.yaml", "--pool", "p.yaml", "-o", "jobs.pepa"});
        QCOMPARE(ask({"pepa", "jobs.pepa"})["finish"]["mean"].toDouble(),
                 study["model_finish_s"]["mean"].toDouble());
        const auto nodesOn = [&](const char* pool) {
            return ask({"deadline", "w.yaml", "--pool", pool, "--by", "1500"})["nodes"]["c"]
                .toInt();
        };
        QVERIFY(nodesOn("p.yaml") > nodesOn("safe.yaml") + 1);
        ask({"run", "w.yaml", "--pool", "p.yaml", "--dir", "run", "--rehearse"});
        const Run run = openRun(folder.path("run"));
        QCOMPARE(run.plan->itinerary.legs[TaskId(0)].hazard.repair, 50.0);
        QVERIFY(run.now > study["finish_without_s"]["p95"].toDouble());
        QCOMPARE(ask({"status", "run", "--jobs"})["jobs"]["done"].toInt(), 40);
    }
};

FORERUN_SUITE(PepaCommandTest)

} // namespace forerun::test

#include "pepa_test.moc"
