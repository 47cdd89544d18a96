// Whatever Forerun has stored must go on opening. samples/ has one file of each format, as Forerun
// wrote it but for host names and paths. A sample is never changed or written anew: a new version
// of a format adds a new sample beside the old one.
#include "core/base/files.h"
#include "core/execution/run/run.h"
#include "core/execution/watch/signature_file.h"
#include "core/fftw/model/codelet_model.h"
#include "core/formats/text/source.h"
#include "core/project/open.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"

#include <QJsonArray>

namespace forerun::test {
namespace {

class StoredSamples : public Scratch {
public:
    StoredSamples() {
        std::filesystem::copy(FORERUN_SOURCE_DIR "/tests/stored/samples", path(),
                              std::filesystem::copy_options::recursive);
    }

    QJsonValue ask(Texts words) const {
        words.insert(words.begin() + 1, "--json");
        return runForerun(words, path()).json();
    }
    Project open(std::string_view file) const {
        Warnings warnings;
        return openFile(path(file), warnings).project;
    }
};

void checkStoredSurvey(const Workflow& workflow) {
    CHECK_EQUAL(workflow.name, "survey");
    CHECK_EQUAL(workflow.steps.size(), 7U);
    CHECK_EQUAL(workflow.findParameter("samples")->values, Texts{"A", "B"});
    CHECK_EQUAL(workflow.deadline, 7200);
    CHECK_EQUAL(workflow.findStep("fetch")->retries, 2);
    CHECK_EQUAL(workflow.findStep("fetch")->timeLimit, 3600);
    CHECK_EQUAL(workflow.findStep("align")->cores.most, 8);
    CHECK_EQUAL(workflow.findStep("train")->clusters, Texts{"fast", "rented"});
    CHECK_EQUAL(workflow.findStep("solve")->implementations.size(), 2U);
    CHECK_EQUAL(workflow.pins.at(0).node, 1);
    CHECK_EQUAL(workflow.quality.value().best, 800);
    CHECK_EQUAL(workflow.positions.kinds.at("align").x, 200);
    QVERIFY(workflow.contracts != nullptr);
    const Planning planning{.percentile = 75,
                            .contention = true,
                            .hybrid = true,
                            .pack = false,
                            .ahead = true,
                            .costLimit = 50,
                            .select = "all",
                            .recovery = {FailureRecovery::Kind::Checkpoint, 30, 1200}};
    QVERIFY(workflow.planning == planning);
}

void checkStoredLab(const Pool& pool) {
    CHECK_EQUAL(pool.clusters.size(), 4U);
    CHECK_EQUAL(pool.clusters[ClusterId(0)].rates.value().disk, 500e6);
    const Cluster& fast = pool.clusters[ClusterId(1)];
    QVERIFY((fast.slurm ==
             SlurmTarget{"short", "login.example.org", "/scratch/lab", {"--account=lab"}, false}));
    CHECK_EQUAL(fast.processor.value().caches.size(), 2U);
    CHECK_EQUAL(fast.reservations.at(0).length, 7200);
    QVERIFY((pool.clusters[ClusterId(2)].failures == Failures{43'200, 2400}));
    CHECK_EQUAL(pool.clusters[ClusterId(3)].reservations.at(0).name, "course");
    QVERIFY((pool.network == Channel{125e6, 0.001, 0.1}));
    CHECK_EQUAL(pool.partitions.at(0).timeLimit, 5400);
}

} // namespace

class StoredFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkflowAndAPool() {
        const StoredSamples samples;
        checkStoredSurvey(*samples.open("workflow.yaml").workflows.active());
        checkStoredLab(samples.open("pool.yaml").pool());
        const QJsonValue plan =
            samples.ask({"plan", "workflow.yaml", "--pool", "pool.yaml", "--algorithm", "heft"});
        QCOMPARE(plan["tasks"].toArray().size(), 8);
        CHECK_NEAR(plan["makespan_s"].toDouble(), 768.654, 0.01);
        QCOMPARE(plan["warnings"], QJsonArray());
    }

    void aModelOfEachKind() {
        const StoredSamples samples;
        for (const auto& [kind, at, seconds] : {std::tuple("formula", "n=300", 5.0),
                                                {"scaling", "n=300", 0.144193},
                                                {"reuse", "n=100000", 0.00230729},
                                                {"symbolic", "n=1000,steps=10", 0.0222441},
                                                {"layered", "n=300", 0.274482},
                                                {"pepa", "drops=12,cores=2", 0.662}}) {
            const Trace trace(kind);
            const std::string file = std::string(kind) + ".model";
            QCOMPARE(samples.ask({"inspect", file})["model_kind"].toString(), kind);
            CHECK_NEAR(samples.ask({"predict", file, "--at", at})["mean_time_s"].toDouble(),
                       seconds, seconds * 1e-4);
        }
        const QJsonValue reuse =
            samples.ask({"predict", "reuse.model", "--at", "n=100000", "--cache", "32KiB,0,64"});
        CHECK_NEAR(reuse["caches"][0]["misses"].toDouble(), 626'580, 1);
    }

    void aProject() {
        const StoredSamples samples;
        const Project project = samples.open("project.forerun");
        checkStoredSurvey(*project.workflows.active());
        checkStoredLab(project.pool());
        CHECK_EQUAL(project.records.names(), Texts{"run", "series"});
        const QJsonValue held = samples.ask({"inspect", "project.forerun"});
        QCOMPARE(held["models"],
                 (QJsonArray{"formula.model", "pepa.model", "report", "report-written"}));
        QCOMPARE(held["records"].toArray().size(), 9);
        // This is shorter than the workflow's, as `report` is matched to the records of `join`.
        const QJsonValue plan = samples.ask({"plan", "project.forerun", "--algorithm", "heft"});
        CHECK_NEAR(plan["makespan_s"].toDouble(), 757.328, 0.01);
    }

    void aRunFolder() {
        const StoredSamples samples;
        const Run run = openRun(samples.path("run"));
        QCOMPARE(run.state, RunState::Finished);
        CHECK_EQUAL(taskStatesIn(run), Texts{"fetch finished 2", "relax[1] finished 1",
                                             "relax[2] finished 1", "join finished 1"});
        CHECK_EQUAL(run.now, 4.188097);
        QCOMPARE(samples.ask({"status", "run"})["deadline_s"].toInt(), 60);
        const QJsonValue records = samples.ask({"inspect", "run"})["records"];
        QCOMPARE(records.toArray().size(), 5);
        QCOMPARE(records[0]["outcome"].toString(), "failed");
        // Only the attempts' own records hold what their sensors told.
        QCOMPARE(samples.ask({"signature", "run"})["behaviours"][0]["message_bytes"].toInt(), 800);
    }

    void signatures() {
        const SignatureBook book = readSignatureFile(StoredSamples().path("signatures.jsonl"));
        CHECK_EQUAL(book.size(), 1U);
        CHECK_EQUAL(book[0].kind, "relax");
        CHECK_EQUAL(book[0].signature.behaviours.size(), 1U);
        const auto& behaviour = book[0].signature.behaviours[0];
        CHECK_EQUAL(behaviour.phase, "solve");
        CHECK_EQUAL(behaviour.ranks, std::vector{0});
        CHECK_NEAR(behaviour.step.seconds, 0.253541, 1e-6);
    }

    void aTraceOfAssertions() {
        const QJsonValue check = StoredSamples().ask({"validate", "assertions.json"});
        QCOMPARE(check["runs"][0]["n"].toInt(), 160);
        QCOMPARE(check["passed"].toInt(), 3);
        QCOMPARE(check["assertions"][2]["block"].toString(), "time/diffuse");
        QCOMPARE(check["assertions"][2]["runs"][0]["measured"].toInt(), 5 * 158 * 158);
    }

    void aTrial() {
        const StoredSamples samples;
        const QJsonValue records = samples.ask({"inspect", "trial.csv"})["records"];
        QCOMPARE(records.toArray().size(), 8);
        QCOMPARE(records[0]["time_s"].toDouble(), 0.012978);
        QCOMPARE(records[0]["output_bytes"].toInt(), 51'200);
        // It can be continued, and lacks no run.
        samples.write("grow", "#!/bin/sh\n");
        std::filesystem::permissions(samples.path("grow"), std::filesystem::perms::owner_all);
        const QJsonValue again =
            samples.ask({"trial", "--scan", "n=20,40,80,160", "--repeats", "2", "--machine", "lab",
                         "-o", "trial.csv", "--", "./grow", "{n}", "grown-{n}.raw"});
        QCOMPARE(again["new_runs"].toInt(-1), 0);
    }

    void aSeriesOfProbes() {
        const StoredSamples samples;
        for (const char* file : {"series.csv", "project.forerun"}) {
            const QJsonValue series = samples.ask({"forecast", file})["series"][0];
            QCOMPARE(series["of"].toString(), "load");
            QCOMPARE(series["count"].toInt(), 4);
            QCOMPARE(series["next"].toDouble(), 1.0);
        }
    }

    void aModelOfCodelets() {
        const StoredSamples samples;
        const Source source("codelets.json", readFile(samples.path("codelets.json")));
        const fftw::CodeletModel model = fftw::codeletModelFrom(source.root());
        CHECK_EQUAL(model.library, "fftw-3.3.10-sse2-avx");
        CHECK_EQUAL(model.largest, 64);
        CHECK_EQUAL(model.weights.size(), 1927U);
        CHECK_EQUAL(model.weights.at("call"), 0.097);
    }
};

FORERUN_SUITE(StoredFormatsTest)

} // namespace forerun::test

#include "stored_test.moc"
