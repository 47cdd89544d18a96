// `queue`, `select`, `cost`, `forecast` and `probe`, and plans that use them, as scripts call them.
#include "tests/cli/run_folder_case.h"
#include "tests/support/job_logs.h"

namespace forerun::test {
namespace {

struct SharedCase : RunFolderCase {
    SharedCase() : RunFolderCase("tasks: [{id: t, time: 1h, spread: 0, foreach: {i: 1..4}}]") {
        write("p.yaml",
              "clusters: [{name: dear, nodes: 4, price: 10}, {name: cheap, nodes: 1, price: 1}]");
        write("jobs.swf", swfOf(randomJobs(1, 500)));
    }
};

} // namespace

class SharingCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aBacktestHasEveryJob() {
        const SharedCase shared;
        const QJsonArray jobs =
            shared.forerun({"queue", "jobs.swf", "--backtest", "--json"}).json()["jobs"].toArray();
        QCOMPARE(jobs.size(), 500);
        QCOMPARE(jobs.first(), (QJsonObject{{"id", "1"},
                                            {"wait_s", randomJobs(1, 1)[0].wait},
                                            {"bound_s", QJsonValue()}}));
        QVERIFY(jobs.last()["bound_s"].toDouble() > 0);
    }

    void oneJobGetsABoundOrHowManyJobsItTakes() {
        const SharedCase shared;
        const QJsonObject answer =
            shared.forerun({"queue", "jobs.swf", "--cores", "64", "--time", "1h", "--json"}).json();
        QVERIFY(answer["bound_s"].toDouble() > answer["wait_s"]["median"].toDouble());
        shared.write("few.swf", swfOf(randomJobs(1, 9)));
        const Exited early = shared.forerun({"queue", "few.swf"});
        CHECK_EQUAL(early.status, 1);
        CHECK_CONTAINS(early.out, "no bound yet: it takes the waits of 59 jobs, which is 50 more");
        CHECK_EQUAL(shared.forerun({"queue", "jobs.swf", "--queue", "nowhere"}).status, 2);
    }

    void aPlanLearnsItsWaitsFromALogWhereverThatIsNamed() {
        const SharedCase shared;
        shared.write("one.yaml", "clusters: [{name: c, nodes: 4}]");
        shared.write("sub/logged.yaml",
                     "clusters: [{name: c, nodes: 4, queue: {log: ../jobs.swf}}]");
        const auto startOf = [&](Texts arguments) {
            arguments.insert(arguments.end(), "--json");
            return shared.forerun(arguments).json()["tasks"][0]["start_s"].toDouble(-1);
        };
        const double wait = startOf({"plan", "w.yaml", "--pool", "sub/logged.yaml"});
        QVERIFY(wait > 10 && wait < 500);
        CHECK_EQUAL(startOf({"plan", "w.yaml", "--pool", "one.yaml"}), 0);
        CHECK_EQUAL(startOf({"plan", "w.yaml", "--pool", "one.yaml", "--history", "jobs.swf"}),
                    wait);
        CHECK_EQUAL(
            shared.forerun({"import", "w.yaml", "sub/logged.yaml", "-o", "all.forerun"}).status, 0);
        std::filesystem::remove(shared.path("jobs.swf"));
        CHECK_EQUAL(startOf({"plan", "all.forerun"}), wait);
    }

    void selectAnswersYesNoOrWrong() {
        const SharedCase shared;
        const QJsonValue grid =
            shared.forerun({"select", "p.yaml", "ClusterOf(n)[2:3] { n = [] }", "--json"})
                .json()["grids"][0];
        QVERIFY(grid["nodes"] == 3 && grid["cores"] == 3 && grid["parts"][0]["cluster"] == "dear" &&
                grid["parts"][0]["nodes"] == 3);
        const Exited none =
            shared.forerun({"select", "p.yaml", "ClusterOf(n)[9] { n = [] }", "--json"});
        CHECK_EQUAL(none.status, 1);
        QCOMPARE(none.json()["grids"], QJsonArray());
        CHECK_EQUAL(shared.forerun({"select", "p.yaml", "ClusterOf"}).status, 2);
        CHECK_EQUAL(shared.ask("plan", {"--select", "ClusterOf(n)[9] { n = [] }"}).status, 1);
        QCOMPARE(
            shared.ask("plan", {"--select", "ClusterOf(n)[2] { n = [] }"}).json()["makespan_s"],
            7200);
        QCOMPARE(shared.ask("deadline", {"--by", "9h", "--select", "ClusterOf(n)[2] { n = [] }"})
                     .json()["nodes"],
                 (QJsonObject{{"dear", 1}}));
    }

    void costsAreListedAndLimited() {
        const SharedCase shared;
        const QJsonObject economy = shared.ask("cost", {}).json();
        QCOMPARE(economy["kinds"][0]["cheapest"], "cheap");
        QCOMPARE(economy["frontier"].toArray().last()["cost"], 4);
        QCOMPARE(shared.ask("plan", {"--cost-limit", "22"}).json()["makespan_s"], 7200);
        QCOMPARE(shared.ask("plan", {"--cheapest", "--by", "3h"}).json()["cost"], 13);
        CHECK_EQUAL(shared.ask("plan", {"--cost-limit", "1"}).status, 1);
    }

    void probesGrowATableThatForecastsRead() {
        const SharedCase shared;
        shared.write("here.yaml", "clusters: [{name: own, nodes: 1, local: true}]");
        for (int round = 0; round < 2; ++round) {
            CHECK_EQUAL(shared.forerun({"probe", "here.yaml", "-o", "load.csv"}).status, 0);
        }
        const QJsonValue series =
            shared.forerun({"forecast", "load.csv", "--json"}).json()["series"][0];
        QVERIFY(series["of"] == "load" && series["from"] == "own" && series["count"] == 2);
        CHECK_EQUAL(shared.forerun({"probe", "here.yaml", "-o", "w.yaml"}).status, 2);
        shared.write("busy.csv", "time,cluster,load\n1,dear,0.5\n");
        QCOMPARE(shared.ask("plan", {"--history", "busy.csv"}).json()["makespan_s"], 7200);
    }

    void aRehearsalWaitsAsThePlanDoes() {
        const SharedCase shared;
        shared.write("p.yaml", "clusters: [{name: c, nodes: 4, queue: {wait: 1h, spread: 0}}]");
        QCOMPARE(shared.ask("plan", {}).json()["makespan_s"], 7200);
        CHECK_EQUAL(
            shared.forerun({"run", "w.yaml", "--pool", "p.yaml", "--rehearse", "--dir", "r"})
                .status,
            0);
        CHECK_CONTAINS(shared.forerun({"status", "r"}).out, "2 h");
    }
};

FORERUN_SUITE(SharingCommandsTest)

} // namespace forerun::test

#include "sharing_test.moc"
