// docs/journeys/cluster.md: from Slurm's own listings to a run on the cheapest nodes in time.
#include "tests/cli/run_folder_case.h"
#include "tests/support/trial_slurm.h"
#include "tests/workbench/runs.h"
#include "widgets/gantt/pages/summary_page.h"

#include <QDateTime>
#include <QLabel>
#include <QTabBar>

namespace forerun::test {
namespace {

// Each `simulate` fills a node. One node takes over 12 h, and three are no faster than two.
constexpr const char* overnightSurvey = R"(
name: survey
tasks:
  - id: simulate
    foreach: {i: 1..4}
    time: 3h
    spread: 0.1
    cores: 4
    outputs: ["part{i}"]
    command: echo {i} $SLURM_JOB_PARTITION > part{i}
  - {id: collect, time: 15min, spread: 0.1, after: simulate, command: 'cat part* > all'}
)";
constexpr const char* surveyResult = "1 main\n2 main\n3 main\n4 main\n";
constexpr double surveyWorkOnTwoNodes = 6.25 * 3600;

/// As the manual's sacct command prints them. Every job has waited for 10 to 20 minutes.
std::string campusAccounts() {
    std::string text = "JobID|User|Partition|State|Submit|Start|Elapsed|Timelimit|NCPUS\n";
    QDateTime submitted(QDate(2024, 6, 1), QTime(12, 0));
    for (int job = 1; job <= 150; ++job) {
        submitted = submitted.addSecs(1800);
        const QDateTime started = submitted.addSecs(600 + (job * 37 % 600));
        text += fmt::format("{}|u{}|main|COMPLETED|{}|{}|01:00:00|04:00:00|4\n", job, job % 7,
                            submitted.toString(Qt::ISODate).toStdString(),
                            started.toString(Qt::ISODate).toStdString());
    }
    return text;
}

void describeCampus(const TrialSlurm& slurm, const Scratch& folder) {
    folder.write("campus.txt", slurm.ask("scontrol show nodes; scontrol show partitions"));
    folder.write("jobs.txt", campusAccounts());
}

QString tenHoursFromNow() {
    return QDateTime::currentDateTime().addSecs(36'000).toString("yyyy-MM-ddTHH:mm");
}

QString answerToDeadline(const Driver& driver, const QString& deadline) {
    auto& tabs = driver.named<QTabBar>("Pages of the schedule");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).center());
    driver.settle();
    auto& field = driver.named<QLineEdit>("Finish within");
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, deadline);
    driver.press(Qt::Key_Return);
    const QList<SummaryPage*> pages = driver.window.findChildren<SummaryPage*>();
    return (*std::ranges::find_if(pages, &QWidget::isVisible))->text();
}

} // namespace

class ClusterJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void onTheCommandLine() {
        const TrialSlurm slurm;
        SKIP_IF_ANY(slurm.failure());
        const RunFolderCase at(overnightSurvey);
        describeCampus(slurm, at);
        CHECK_CONTAINS(at.forerun({"inspect", "campus.txt"}).out, "3 nodes, 12 cores");
        const QJsonObject wait =
            at.forerun({"queue", "jobs.txt", "--cores", "4", "--time", "4h", "--json"}).json();
        CHECK_EQUAL(wait["queue"].toString().toStdString(), "main");
        QVERIFY(wait["bound_s"].toDouble() > 1100);
        const Exited study =
            at.forerun({"plan", "w.yaml", "--pool", "campus.txt", "--history", "jobs.txt"});
        CHECK_EQUAL(study.status, 0);
        QVERIFY(study.err.find("match no kind") == std::string::npos);

        const auto cheapestBy = [&](const std::string& deadline) {
            return at.forerun({"deadline", "w.yaml", "--pool", "campus.txt", "--history",
                               "jobs.txt", "--cluster", "price=0.02", "--by", deadline,
                               "--confidence", "0.95", "-o", "held.yaml", "--json"});
        };
        CHECK_EQUAL(cheapestBy("5h").status, 1);
        const QJsonObject answer = cheapestBy(tenHoursFromNow().toStdString()).json();
        QCOMPARE(answer["nodes"].toObject(), (QJsonObject{{"main", 2}}));
        QVERIFY(answer["probability"].toDouble() >= 0.95);
        CHECK_NEAR(answer["cost"].toDouble(), 0.02 * 8 * answer["makespan_s"].toDouble() / 3600,
                   1e-6);
        QVERIFY(answer["makespan_s"].toDouble() > surveyWorkOnTwoNodes + 600);
        const QJsonObject held =
            at.forerun({"plan", "w.yaml", "--pool", "held.yaml", "--json"}).json();
        CHECK_NEAR(held["makespan_s"].toDouble(), answer["makespan_s"].toDouble(), 60);

        const Exited run =
            at.forerun({"run", "w.yaml", "--pool", "held.yaml", "--by", "10h", "--dir", "r"});
        CHECK_CONTAINS(run.out + run.err, "5 of 5 tasks finished");
        CHECK_EQUAL(run.status, 0);
        CHECK_EQUAL(at.text("all"), surveyResult);
        QVERIFY(!slurm.endedJobsOf(openRun(at.path("r"))).empty());
    }

    void inTheWindow() {
        const TrialSlurm slurm;
        SKIP_IF_ANY(slurm.failure());
        const Workdir folder;
        describeCampus(slurm, folder);
        RunDriver driver(folder.workflow(overnightSurvey));
        const auto forecast = [&] { return driver.workspace.forecaster.forecast(); };
        driver.open({qt(folder.path("campus.txt").string())});
        QVERIFY2(forecast(),
                 qPrintable(driver.headline() +
                            qt(driver.problems().empty() ? "" : driver.problems()[0].text())));
        QVERIFY(forecast());
        CHECK_NEAR(forecast()->plan.end(), surveyWorkOnTwoNodes, 1);
        driver.open({qt(folder.path("jobs.txt").string())});
        QVERIFY(forecast()->plan.end() > surveyWorkOnTwoNodes + 600);

        constexpr int priceColumn = 5;
        driver.shortcut(Qt::Key_2);
        driver.editCell("Clusters", 0, priceColumn, "0.02");
        VERIFY_CONTAINS(driver.headline(), "costs ");

        driver.shortcut(Qt::Key_4);
        VERIFY_CONTAINS(answerToDeadline(driver, "5h"), "Out of reach");
        VERIFY_CONTAINS(answerToDeadline(driver, tenHoursFromNow()), "Take 2 nodes of main");
        answerNotice(driver, "Use these nodes");
        QCOMPARE(driver.named<QComboBox>("Pool").currentText(), "campus-by-deadline");
        QVERIFY(forecast()->plan.end() > surveyWorkOnTwoNodes + 600);
        QVERIFY(forecast()->chanceInTime.value() >= 0.95);

        driver.shortcut(Qt::Key_R);
        VERIFY_CONTAINS(driver.named<QLabel>("Runs on").text(), "Slurm, partition main");
        driver.agree();
        QVERIFY(driver.reaches(RunState::Finished));
        VERIFY_CONTAINS(driver.headline(), "met the deadline");
        QCOMPARE(folder.read("all"), surveyResult);
        QVERIFY(!slurm.endedJobsOf(driver.shown()->run).empty());
    }
};

FORERUN_SUITE(ClusterJourneyTest)

} // namespace forerun::test

#include "cluster_test.moc"
