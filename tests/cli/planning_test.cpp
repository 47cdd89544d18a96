// `deadline`, and the options of planning, as scripts call them.
#include "tests/cli/run_folder_case.h"

#include <csignal>

namespace forerun::test {
namespace {

struct BagCase : RunFolderCase {
    BagCase() : RunFolderCase("tasks: [{id: t, time: 1min, spread: 0, foreach: {i: 1..12}}]") {
        write("p.yaml",
              "clusters: [{name: c, nodes: 6, price: 3}, {name: dear, nodes: 1, price: 50}]");
    }
};

} // namespace

class PlanningCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void deadlineGivesNodesThatCanBeRunOn() {
        const BagCase bag;
        const Exited met =
            bag.ask("deadline", {"--by", "4min", "--confidence", "0.95", "-o", "held.yaml"});
        CHECK_EQUAL(met.status, 0);
        QCOMPARE(met.json()["reachable"], true);
        QCOMPARE(met.json()["nodes"].toObject(), (QJsonObject{{"c", 3}}));
        QCOMPARE(met.json()["probability"], 1);
        CHECK_NEAR(met.json()["cost"].toDouble(), 0.6, 1e-12);
        CHECK_EQUAL(
            bag.forerun({"run", "w.yaml", "--pool", "held.yaml", "--rehearse", "--dir", "r"})
                .status,
            0);
        CHECK_CONTAINS(bag.forerun({"plan", "w.yaml", "--pool", "held.yaml"}).out,
                       "finishes in 4 min");
    }

    void anUnreachableDeadlineIsANo() {
        const Exited missed = BagCase().ask("deadline", {"--by", "90s"});
        CHECK_EQUAL(missed.status, 1);
        QCOMPARE(missed.json()["reachable"], false);
        QCOMPARE(missed.json()["earliest_s"], 120);
        QCOMPARE(missed.json()["obstacle"], "capacity");
    }

    void badWishesNameTheirCause() {
        const BagCase bag;
        const std::vector<std::pair<Texts, std::string>> cases{
            {{}, "there is no deadline"},
            {{"--by", "1h", "--confidence", "1.5"}, "the confidence is 1.5"},
            {{"--by", "2001-01-01T09:00"}, "is in the past"},
            {{"--by=-5min"}, "is in the past"},
            {{"--by", "1h", "--budget", "0"}, "--budget is '0'"},
            {{"--by", "1h", "--percentile", "200"}, "from 1 to 99.9"},
            {{"--by", "1h", "--pin", "t=daer"}, "did you mean 'dear'"},
            {{"--by", "1h", "--pin", "t=c", "--pin", "t[2]=dear:0"}, "pinned twice"}};
        for (const auto& [arguments, cause] : cases) {
            const Exited refused = bag.ask("deadline", arguments);
            CHECK_EQUAL(refused.status, 2);
            CHECK_CONTAINS(refused.err, cause);
        }
    }

    void planAnswersItsWhatIfs() {
        const QJsonValue plan =
            BagCase()
                .ask("plan", {"--pin", "t[1]=dear:0", "--by", "3min", "--samples", "16",
                              "--algorithms", "--speed-up", "4", "--budget", "1s"})
                .json();
        QCOMPARE(plan["tasks"][0]["cluster"], "dear");
        QVERIFY(plan["tasks"][0]["chance_critical"].isDouble());
        QCOMPARE(plan["chance_in_time"], 1);
        QCOMPARE(plan["algorithms"].toArray().size(), 11);
        QCOMPARE(plan["kinds"][0]["gain_s"], 90);
    }

    void aFileFarAboveItsDeclaredSizeIsNamed() {
        const Scratch scratch;
        scratch.write("data", std::string(3'000'000, 'x'));
        for (const auto& [size, isNamed] :
             {std::pair("1MB", true), {"2MB", false}, {"30MB", false}}) {
            scratch.write("w.yaml",
                          std::string("tasks: [{id: a, time: 1, inputs: [{path: data, size: ") +
                              size + "}]}]");
            QCOMPARE(
                runForerun({"plan", "w.yaml"}, scratch.path()).err.find("has 3 MB on the disk") !=
                    std::string::npos,
                isNamed);
        }
    }

    void aLogIsPlannedWithItsOwnTimes() {
        const Scratch scratch;
        scratch.write(
            "run.log",
            "Building DAG of jobs...\n"
            "[Thu Jan  1 00:01:00 2026]\nrule make:\n    output: a\n    jobid: 1\n\n"
            "[Thu Jan  1 00:02:00 2026]\nFinished job 1.\n"
            "[Thu Jan  1 00:02:00 2026]\nrule use:\n    input: a\n    output: b\n    jobid: 0\n\n"
            "[Thu Jan  1 00:02:30 2026]\nFinished job 0.\n");
        const auto ask = [&](const char* command) {
            return runForerun({command, "run.log", "--json"}, scratch.path()).json();
        };
        CHECK_NEAR(ask("plan")["makespan_s"].toDouble(), 90, 1e-6);
        CHECK_NEAR(ask("compare").value("pools")[0]["makespan_s"].toDouble(), 90, 1e-6);
    }

    void ctrlCGivesTheBestPlanSoFar() {
        RunFolderCase uneven("tasks: [{id: t, time: 'sqrt(1000 + i^3)', foreach: {i: 1..9}}]");
        uneven.write("p.yaml", "clusters: [{name: c, nodes: 4}]");
        uneven.startForerun(
            {"plan", "w.yaml", "--pool", "p.yaml", "--budget", "1h", "--threads", "1"});
        QVERIFY(uneven.background.waitForStarted());
        // Half a second of CPU time is far more than the first plan takes.
        const std::string stat = fmt::format("/proc/{}/schedstat", uneven.background.processId());
        QVERIFY(QTest::qWaitFor([&] { return std::stod(readFile(stat)) > 5e8; },
                                RunFolderCase::patienceMs));
        ::kill(static_cast<pid_t>(uneven.background.processId()), SIGINT);
        QVERIFY(uneven.sees("best plan so far"));
        CHECK_EQUAL(uneven.exitStatus(), 0);
    }
};

FORERUN_SUITE(PlanningCommandsTest)

} // namespace forerun::test

#include "planning_test.moc"
