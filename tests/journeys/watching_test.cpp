// docs/journeys/watching.md: a violation and its cause, the re-plan, and better models afterwards.
#include "core/execution/demo/examples.h"
#include "tests/cli/run_folder_case.h"
#include "tests/support/runs.h"
#include "tests/workbench/runs.h"

#include <QListWidget>

namespace forerun::test {
namespace {

constexpr const char* oversizedInputEvidence = "Its input is 10 kB and not the planned 1 kB";

void addOversizedInput(const Scratch& folder) {
    folder.write("data", std::string(10'000, 'x'));
    folder.write("pool.yaml", twoLocalNodes);
}

/// Of `heldUpByItsInput`. All but `big` can end only if the new plan is followed.
bool onlyTheBigTaskIsLeft(const Run& run) {
    return run.count(TaskState::Finished) == 5 && run.count(TaskState::Running) == 1;
}

QJsonObject journeyEntry(const QJsonValue& list, const QString& key, const QString& value) {
    for (const auto& entry : list.toArray()) {
        if (entry.toObject().value(key) == value) {
            return entry.toObject();
        }
    }
    return {};
}

} // namespace

class WatchingJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void onTheCommandLine() {
        const RunFolderCase at(heldUpByItsInput);
        addOversizedInput(at);
        const auto plannedTime = [&](const QString& id = "next[1]") {
            const QJsonObject plan = at.forerun({"plan", "study.forerun", "--json"}).json();
            const QJsonObject task = journeyEntry(plan["tasks"], "id", id);
            return task["end_s"].toDouble() - task["start_s"].toDouble();
        };
        CHECK_EQUAL(at.forerun({"import", "w.yaml", "pool.yaml", "-o", "study.forerun"}).status, 0);
        CHECK_NEAR(plannedTime(), 100, 1e-6);
        CHECK_EQUAL(at.forerun({"run", "study.forerun", "--dir", "r", "--detach"}).status, 0);

        awaitRun(at.path("r"), [](const Run& run) { return run.history.offer().has_value(); });
        const std::string status = at.forerun({"status", "r"}).out;
        CHECK_CONTAINS(status, "more-work, 10 times slower");
        CHECK_CONTAINS(status, oversizedInputEvidence);
        CHECK_CONTAINS(status, "`forerun replan r` would gain");
        CHECK_CONTAINS(at.forerun({"replan", "r", "--dry-run"}).out, "Nothing was changed");
        CHECK_CONTAINS(at.forerun({"replan", "r"}).out, "The new plan moves 2 tasks");
        at.write("go-other", "");
        awaitRun(at.path("r"), onlyTheBigTaskIsLeft);
        at.write("go", "");

        const QJsonObject end = at.forerun({"watch", "r", "--json"}).json();
        QCOMPARE(end["state"].toString(), "finished");
        QCOMPARE(end["replans"].toInt(), 1);
        const QJsonObject model = journeyEntry(end["models"], "name", "next");
        QCOMPARE(model["new_records"].toInt(), 4);
        CHECK_NEAR(model["time_before_s"].toDouble(), 100, 1e-6);
        const QJsonObject ran = at.forerun({"status", "r", "--tasks", "--json"}).json();
        const double measured = journeyEntry(ran["tasks"], "id", "next[1]")["time_s"].toDouble(100);
        QVERIFY(std::abs(plannedTime() - measured) < std::abs(100 - measured));
        double mean = 0; // Noise may give the four tasks a law in their index.
        for (const char* id : {"next[1]", "next[2]", "next[3]", "next[4]"}) {
            mean += plannedTime(id) / 4;
        }
        CHECK_NEAR(mean, model["time_s"].toDouble(), 1e-3);
    }

    // The rest of the journey would take its minute, so the two tests around this have tasks that
    // wait for them.
    void theExampleLeadsToAnOffer() {
        const RunFolderCase at("");
        copyExample(examplesFolder() / "slow-sample", at.path());
        CHECK_EQUAL(
            at.forerun({"run", "workflow.yaml", "--pool", "pool.yaml", "--dir", "r", "--detach"})
                .status,
            0);
        awaitRun(at.path("r"), [](const Run& run) { return run.history.offer().has_value(); });
        const std::string status = at.forerun({"status", "r"}).out;
        CHECK_CONTAINS(status, "Its input is 1 MB and not the planned 100 kB");
        CHECK_CONTAINS(status, "`forerun replan r` would gain");
    }

    void inTheWindow() {
        const Workdir folder;
        addOversizedInput(folder);
        RunDriver driver(folder.workflow(heldUpByItsInput));
        driver.open({qt(folder.path("pool.yaml").string())});
        const auto plannedEnd = [&] { return driver.workspace.forecaster.forecast()->plan.end(); };
        const auto notices = [&](const QString& part) {
            return eventually([&] { return noticesOf(driver).contains(part); });
        };
        CHECK_NEAR(plannedEnd(), 400, 1e-6);
        driver.runAndAgree();

        QVERIFY(notices("sooner with a new plan that moves 2 tasks"));
        VERIFY_CONTAINS(driver.headline(), "violated contracts: 1");
        const auto& violations = driver.named<QListWidget>("Violations");
        QCOMPARE(violations.count(), 1);
        VERIFY_CONTAINS(violations.item(0)->text(), "more work");
        VERIFY_CONTAINS(violations.item(0)->text(), oversizedInputEvidence);
        answerNotice(driver, "Re-plan");
        QVERIFY(notices("The new plan moves 2 tasks"));
        folder.write("go-other", "");
        QVERIFY(eventually([&] { return onlyTheBigTaskIsLeft(driver.shown()->run); }));
        folder.write("go", "");
        QVERIFY(driver.reaches(RunState::Finished));

        QVERIFY(notices("have joined the project"));
        driver.settle();
        VERIFY_CONTAINS(noticesOf(driver), "next 100 s → ");
        QVERIFY(!noticesOf(driver).contains("The new plan"));
        QCOMPARE(driver.recordSets(), 1U);
        const double took = driver.shown()->run.now;
        QVERIFY(std::abs(plannedEnd() - took) < std::abs(400 - took));
        answerNotice(driver, "Undo");
        CHECK_NEAR(plannedEnd(), 400, 1e-6);
    }
};

FORERUN_SUITE(WatchingJourneyTest)

} // namespace forerun::test

#include "watching_test.moc"
