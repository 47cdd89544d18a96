// `forerun advise`, and the text that it writes for each scheduler.
#include "core/base/files.h"
#include "core/formats/text/tree_syntax.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace forerun::test {

class AdviseTest : public QObject {
    Q_OBJECT

    /// Forty runs, each of 1,000 s and 3 GiB on two busy cores.
    static std::string steadyRuns(const std::string& kind) {
        std::string text = "kind,time,cpu_time,peak_memory,cores,time_limit\n";
        for (int i = 0; i < 40; ++i) {
            text += kind + ",1000s,2000s,3GiB,2,79min\n";
        }
        return text;
    }

    static std::string textFor(const std::string& kind, const std::string& format) {
        const Scratch scratch;
        scratch.write("runs.csv", steadyRuns(kind));
        return runForerun({"advise", "runs.csv", "--to", format}, scratch.path()).out;
    }

    static QJsonValue requestIn(const Exited& outcome, int index) {
        return outcome.json().value("requests")[index];
    }

private slots:
    void eachFormatHasItsOwnUnits() {
        CHECK_CONTAINS(textFor("map", "sbatch"),
                       "#SBATCH --time=00:19:00\n#SBATCH --mem=3584M\n#SBATCH --cpus-per-task=2\n");
        CHECK_CONTAINS(textFor("map", "sbatch"), "saves 40 hours of time limits");
        CHECK_CONTAINS(textFor("map", "nextflow"),
                       "time = '19m'\n        memory = '3584 MB'\n        cpus = 2\n    }\n}\n");
        CHECK_CONTAINS(textFor("map", "snakemake"),
                       "set-resources:\n  - \"map:runtime=19\"\n  - \"map:mem_mb=3759\"\n"
                       "set-threads:\n  - \"map=2\"\n");
    }

    void oddNamesStayText() {
        const std::string kind = "\"!a.'$(b)\\\nc: d=1\"";
        CHECK_CONTAINS(textFor(kind, "nextflow"),
                       R"(withName: '\\x21a\\.\\x27\\x24\\(b\\)\\x5c\\x0ac: d\\x3d1' {)");
        QVERIFY(textFor(kind, "sbatch").find("\nc") == std::string::npos);
        const Tree profile = parseYaml(textFor(kind, "snakemake"), "config.yaml");
        CHECK_EQUAL(profile.children.size(), 2U);
        CHECK_EQUAL(profile.children[1].children.at(0).scalar, "_a____b___nc__d_1=2");
    }

    void aWorkflowsTasksAreCovered() {
        const Scratch scratch;
        scratch.write("runs.csv", "kind,n,time\nsort,1,101\nsort,2,199\nsort,4,402\nsort,8,797\n"
                                  "sort,16,1604\nsort,32,3195\n");
        scratch.write("flow.yaml",
                      "parameters: {n: 128}\ntasks:\n  - {id: sort}\n  - {id: plot, time: 5}\n");
        const auto timeOf = [&](std::vector<std::string> more) {
            more.insert(more.begin(), {"advise", "--json", "runs.csv"});
            return requestIn(runForerun(more, scratch.path()), 0)["time_s"].toDouble();
        };
        QVERIFY(timeOf({}) > 3200 && timeOf({}) < 12'800);
        QVERIFY(timeOf({"flow.yaml"}) > 12'800);
        CHECK_EQUAL(timeOf({"flow.yaml"}), timeOf({"--at", "n=128"}));
        CHECK_CONTAINS(runForerun({"advise", "runs.csv", "flow.yaml"}, scratch.path()).err,
                       "no records describe 'plot'");
    }

    void badQuestionsAreRefused() {
        const Scratch scratch;
        scratch.write("runs.csv", steadyRuns("map"));
        for (const auto& [flag, value] :
             {std::pair("--risk", "0"), std::pair("--risk", "5"), std::pair("--to", "pbs"),
              std::pair("--at", "m=1"), std::pair("-o", "runs.csv")}) {
            CHECK_EQUAL(runForerun({"advise", "runs.csv", flag, value}, scratch.path()).status, 2);
        }
        CHECK_EQUAL(readFile(scratch.path("runs.csv")), steadyRuns("map"));
    }

    void killedSlurmJobsGetMore() {
        SKIP_WITHOUT_DATA();
        const Scratch scratch;
        const Exited outcome = runForerun({"advise", dataPath("cases/09-sacct-steps.psv"), "--json",
                                           "--to", "sbatch", "-o", "out"},
                                          scratch.path());
        QVERIFY(requestIn(outcome, 0)["memory_bytes"].toDouble() > 8 * 1.5 * 0x1p30);
        QVERIFY(requestIn(outcome, 1)["time_s"].toDouble() > 1820);
        QVERIFY(requestIn(outcome, 2)["memory_bytes"].toDouble() > 4 * 0x1p30);
        QVERIFY(requestIn(outcome, 2)["savings"]["time_limit_s"].isNull());
        CHECK_EQUAL(readFile(scratch.path("out")), outcome.json()["text"].toString().toStdString());
    }
};

FORERUN_SUITE(AdviseTest)

} // namespace forerun::test

#include "advise_test.moc"
