// `fit` and `predict` as scripts call them.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QJsonArray>
#include <fmt/format.h>

namespace forerun::test {
namespace {

class Fitting : public Scratch {
public:
    Fitting() {
        // a: 2 + n / 2 seconds and n^2 kB. b: 3 n seconds.
        write("runs.csv", "Task,n,Time (ms),peak_memory_bytes\n"
                          "a,4,4000,16000\na,8,6000,64000\na,16,10000,256000\na,32,18000,1024000\n"
                          "b,1,3000,\nb,2,6000,\nb,3,9000,\nb,4,12000,\n");
    }

    Exited run(const Texts& arguments) const { return runForerun(arguments, path()); }
    QJsonValue ask(Texts arguments) const {
        arguments.emplace_back("--json");
        return run(arguments).json();
    }
};

double firstMedian(const QJsonValue& model) {
    return model["predictions"][0]["median"].toDouble(-1);
}

} // namespace

class FitCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachPointInOrder() {
        const QJsonValue models =
            Fitting().ask({"fit", "runs.csv", "--at", "n=128", "--at", "N=8"})["models"];
        CHECK_EQUAL(models.toArray().size(), 2);
        QCOMPARE(models[0]["name"].toString(), "a");
        QCOMPARE(models[0]["metric"].toString(), "time");
        QCOMPARE(models[0]["formula"].toString(), "2 + 0.5 * n");
        CHECK_NEAR(firstMedian(models[0]), 66, 0.01);
        CHECK_NEAR(models[0]["predictions"][1]["median"].toDouble(), 6, 0.01);
        QVERIFY(models[0]["predictions"][0]["extrapolated"].toBool());
        QVERIFY(!models[0]["predictions"][1]["extrapolated"].toBool(true));
        CHECK_NEAR(firstMedian(models[0]["memory"]), 16384000, 100);
        QVERIFY(models[1]["memory"].isUndefined());
    }

    void aLawFromDisturbedRunsSaysSo() {
        const Fitting study;
        for (const std::string disturbed : {"true", "false"}) {
            study.write("runs.csv",
                        "kind,n,time_s,disturbed\n" +
                            fmt::format("a,1,2,{0}\na,2,4,{0}\na,3,6,{0}\n", disturbed));
            CHECK_EQUAL(study.run({"fit", "runs.csv"}).err.find("other load") != std::string::npos,
                        disturbed == "true");
        }
    }

    void aColumnIsAnsweredInItsOwnUnit() {
        const QJsonValue models =
            Fitting().ask({"fit", "runs.csv", "--metric", "time (ms)", "--parameters", "n", "--by",
                           "Task", "--at", "n=10"})["models"];
        CHECK_NEAR(firstMedian(models[1]), 30000, 1);
    }

    void aSavedModelPredictsAndPlans() {
        const Fitting study;
        CHECK_EQUAL(
            study.run({"fit", "runs.csv", "--metric", "Time (ms)", "--kind", "a", "-o", "a.model"})
                .status,
            0);
        const QJsonValue answer = study.ask({"predict", "a.model", "--at", "n=128"});
        CHECK_NEAR(answer["time_s"]["median"].toDouble(), 66, 0.01);
        CHECK_NEAR(answer["memory_bytes"]["median"].toDouble(), 16384000, 100);
        QVERIFY(answer["output_bytes"].isNull());
        study.write("w.yaml", "{parameters: {n: 16}, tasks: [{id: t, model: a.model}]}");
        CHECK_NEAR(study.ask({"plan", "w.yaml"})["makespan_s"].toDouble(), 10, 0.01);

        CHECK_EQUAL(study.run({"fit", "runs.csv", "-o", "all/"}).status, 0);
        CHECK_NEAR(
            study.ask({"predict", "all/b.model", "--at", "n=2"})["time_s"]["median"].toDouble(), 6,
            0.01);
    }

    void aModelMovesByWhatItsTaskDependsOn() {
        const Fitting study;
        study.write(
            "runs.csv",
            "kind,machine,time,cpu_time_s,read_bytes\n"
            "sum,old,100,100,0\nsum,old,100,100,0\ncopy,old,100,20,9e9\ncopy,old,100,20,9e9\n"
            "nap,old,100,0,0\nnap,old,100,0,0\n");
        study.write("pool.yaml",
                    "clusters:\n"
                    "  - {name: old, nodes: 1, rates: {cpu: 1e9, memory: 5GB/s, disk: 100MB/s}}\n"
                    "  - {name: new, nodes: 1, rates: {cpu: 2e9, memory: 5GB/s, disk: 1GB/s}}\n"
                    "  - {name: unmeasured, nodes: 1, speed: 4}\n");
        CHECK_EQUAL(study.run({"fit", "runs.csv", "pool.yaml", "-o", "m/"}).status, 0);
        const auto secondsOf = [&](const std::string& kind, const std::string& cluster) {
            return study
                .ask({"predict", "m/" + kind + ".model", "--machine",
                      "pool.yaml:" + cluster})["time_s"]["median"]
                .toDouble();
        };
        CHECK_NEAR(secondsOf("sum", "new"), 50, 0.01);
        CHECK_NEAR(secondsOf("copy", "new"), 10 + 8, 0.01);
        CHECK_NEAR(secondsOf("nap", "new"), 100, 0.01);
        CHECK_NEAR(secondsOf("sum", "unmeasured"), 25, 0.01);
    }

    void aRunOnAnotherMachineMovesTheWholeLaw() {
        const Fitting study;
        study.write("runs.csv",
                    "machine,n,time\nold,1,10\nold,2,20\nold,4,40\nold,8,80\nnew,2,5\n");
        CHECK_NEAR(firstMedian(study.ask(
                       {"fit", "runs.csv", "--at", "n=16", "--machine", "new"})["models"][0]),
                   40, 0.1);
    }

    void columnsAreTakenAsPeopleMeanThem() {
        const Fitting study;
        const auto medianOf = [&](const std::string& table, Texts arguments) {
            study.write("t.csv", table);
            arguments.insert(arguments.begin(), {"fit", "t.csv", "-o", "t.model"});
            return firstMedian(study.ask(arguments)["models"][0]);
        };
        CHECK_NEAR(medianOf("size,time\n1M,1\n2M,2\n4M,4\n8M,8\n", {"--at", "size=16M"}), 16, 0.01);
        CHECK_NEAR(medianOf("n,time,gflops\n1,1,7\n2,2,3\n4,4,9\n8,8,4\n", {"--at", "n=16"}), 16,
                   0.01);
        CHECK_NEAR(study.ask({"predict", "t.model", "--at", "N=16"})["time_s"]["median"].toDouble(),
                   16, 0.01);
        CHECK_NEAR(
            medianOf("input_size,time,memory,peak_rss\n1,1,9e9,5e8\n2,2,9e9,5e8\n4,4,9e9,5e8\n",
                     {"--metric", "memory", "--at", "input_bytes=2"}),
            5e8, 1);
        CHECK_NEAR(study.ask({"predict", "t.model", "--at", "input_size=3"})["time_s"]["median"]
                       .toDouble(),
                   3, 0.01);
    }

    void anImpossiblySmallPeakAsksForItsUnit() {
        const Fitting study;
        study.write("t.csv", "n,time,memory\n1,1,100\n2,2,200\n");
        CHECK_CONTAINS(study.run({"fit", "t.csv"}).err, "peak_memory=memory:MB");
        CHECK_EQUAL(study.run({"fit", "t.csv", "--column", "peak_memory=memory:MB"}).err, "");
    }

    void aLabelThatExplainsTheNoiseIsPointedOut() {
        const Fitting study;
        study.write("t.csv", "n,method,user,time\n1,lu,a,1\n2,lu,b,2\n4,lu,b,4\n8,lu,a,8\n1,qr,b,"
                             "10\n2,qr,a,20\n4,qr,a,40\n8,qr,b,80\n");
        CHECK_CONTAINS(study.run({"fit", "t.csv"}).err, "--by 'method'");
        CHECK_EQUAL(study.run({"fit", "t.csv", "--by", "method"}).err, "");
    }

    void onePointSaysThatItsSpreadIsUnknown() {
        const Fitting study;
        study.write("one.csv", "n,time\n5,7\n");
        const Exited outcome =
            study.run({"fit", "one.csv", "--at", "n=50", "--spread", "0.5", "--json"});
        CHECK_CONTAINS(outcome.err, "constant with unknown spread");
        const QJsonValue model = QJsonValue(outcome.json())["models"][0];
        CHECK_NEAR(firstMedian(model), 7, 1e-9);
        CHECK_EQUAL(model["predictions"][0]["assumed_spread"].toDouble(), 0.5);
    }

    void theTableOfPointsHoldsNoFormulas() {
        const Fitting study;
        study.write("odd.csv", "kind,=n,time\n=cmd(),1,1\n=cmd(),2,2\n=cmd(),3,30\n");
        CHECK_EQUAL(study.run({"fit", "odd.csv", "--exclude", "4", "--csv", "out.csv"}).status, 0);
        const std::string table = readFile(study.path("out.csv"));
        CHECK_CONTAINS(table, "30,false,excluded");
        for (const char* start : {"\n=", ",=", "\"="}) {
            QVERIFY2(table.find(start) == std::string::npos, table.c_str());
        }
    }

    void badQuestionsGetARemedy() {
        const Fitting study;
        study.write("w.yaml", "tasks: [{id: a}]");
        study.write("typo.csv", "n,time\n10,1\n20,2\n4O,4\n80,8\n");
        study.write("two.csv", "n,k,time\n1,1,1\n1,2,2\n2,1,2\n2,2,4\n");
        const std::vector<std::pair<Texts, std::string>> cases{
            {{"fit", "typo.csv", "--at", "n=9"}, "typo.csv:4: warning: '4O' is not a number"},
            {{"fit", "runs.csv", "--kind", "a", "-o", "p.forerun"}, "forerun import"},
            {{"fit", "w.yaml"}, "no records here"},
            {{"fit", "runs.csv", "--metric", "memroy"}, "did you mean 'memory'"},
            {{"fit", "runs.csv", "--metric", "wait"}, "has a usable 'wait'"},
            {{"fit", "runs.csv", "--parameters", "n,n"}, "four different"},
            {{"fit", "runs.csv", "--by", "Tsak"}, "did you mean 'Task'"},
            {{"fit", "runs.csv", "--at", "n"}, "with a number"},
            {{"fit", "runs.csv", "--at", "size=1"}, "no parameter 'size'"},
            {{"fit", "two.csv", "--at", "n=1"}, "lacks 'k'"},
            {{"fit", "runs.csv", "--machine", "moon"}, "nothing is known of the machine"},
            {{"fit", "runs.csv", "-o", "m.model"}, "--kind"},
            {{"fit", "runs.csv", "--kind", "a", "-o", "runs.csv"}, "would replace an input"},
            {{"predict", "runs.csv", "--at", "n=1"}, "choose with --model"},
            {{"predict", "runs.csv", "--model", "a"}, "--at n="},
            {{"predict", "runs.csv", "--model", "a", "--at", "n=1,cores=0"}, "whole number"},
        };
        for (const auto& [arguments, remedy] : cases) {
            const Exited outcome = study.run(arguments);
            CHECK_CONTAINS(outcome.err, remedy);
            CHECK_EQUAL(outcome.status, 2);
        }
    }

    void extraPsCaseReadsAsExpected() {
        SKIP_WITHOUT_DATA();
        const QJsonValue models =
            Fitting().ask({"fit", dataPath("cases/18a-extrap-one.txt"), "--at", "n=128"})["models"];
        CHECK_NEAR(firstMedian(models[0]), 66, 0.2);
        QCOMPARE(models[1]["metric"].toString(), "bytes");
        CHECK_NEAR(firstMedian(models[1]), 131072, 1);
    }
};

FORERUN_SUITE(FitCommandTest)

} // namespace forerun::test

#include "fit_test.moc"
