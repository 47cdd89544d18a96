// docs/journeys/six-kinds.md: a workflow with a model of every kind is planned, sized and run.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/workbench/runs.h"
#include "widgets/gantt/pages/summary_page.h"

#include <QJsonArray>
#include <QStandardPaths>
#include <QTabBar>

namespace forerun::test {
namespace {

class SixKindsCopy : public Workdir {
public:
    SixKindsCopy() {
        std::filesystem::copy(examplePath("six-kinds"), path(),
                              std::filesystem::copy_options::recursive);
    }

    QJsonValue ask(Texts words) const {
        words.emplace_back("--json");
        return runForerun(words, path()).json();
    }

    /// Of a run at n = 100, with 10 steps and 2 drops.
    void checkResults() const {
        CHECK_EQUAL(std::filesystem::file_size(path("eroded.raw")), 80'000U);
        QCOMPARE(read("rows.txt"), "rows 25 and 55 differ most\n");
        QCOMPARE(read("roughness.txt"), "roughness 2.91\n");
        VERIFY_CONTAINS(read("drops.txt"), "drop 2: 8594401 steps");
    }
};

} // namespace

class SixKindsJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        if (QStandardPaths::findExecutable("cc").isEmpty()) {
            SKIP_UNLESS_REQUIRED("install a C compiler");
        }
    }

    void onTheCommandLine() {
        const SixKindsCopy folder;
        for (const auto& [file, kind] : {std::pair("compile.model", "formula"),
                                         {"grow.model", "scaling"},
                                         {"compare.model", "reuse"},
                                         {"erode.model", "symbolic"},
                                         {"rough.pace", "layered"},
                                         {"rain.pepa", "pepa"}}) {
            QCOMPARE(folder.ask({"inspect", file})["model_kind"].toString(), kind);
        }
        const QJsonValue plan = folder.ask({"plan", "workflow.yaml", "--pool", "pool.yaml"});
        QCOMPARE(plan["warnings"], QJsonArray());
        QCOMPARE(plan["unknown_tasks"], QJsonArray());
        CHECK_NEAR(plan["makespan_s"].toDouble(), 2.78, 0.05);

        const auto size = [&](const char* by) {
            return folder.ask({"deadline", "workflow.yaml", "--pool", "pool.yaml", "--by", by, "-o",
                               "held.yaml"});
        };
        QCOMPARE(size("2s")["obstacle"].toString(), "chain");
        QCOMPARE(size("20s")["nodes"]["this-computer"].toInt(), 1);
        QCOMPARE(size("6s")["nodes"]["this-computer"].toInt(), 2);

        folder.ask({"run", "workflow.yaml", "--pool", "held.yaml", "--detach", "--set", "n=100",
                    "--set", "steps=10", "--set", "drops=2"});
        const std::string run = runsIn(folder.path()).at(0);
        const QJsonValue status = folder.ask({"watch", run});
        QCOMPARE(status["state"].toString(), "finished");
        QCOMPARE(status["tasks"].toArray().size(), 6);
        folder.checkResults();
    }

    void inTheWindow() {
        const SixKindsCopy folder;
        RunDriver driver(qt(folder.path("workflow.yaml").string()));
        driver.open({qt(folder.path("pool.yaml").string())});
        QVERIFY(driver.problems().empty());
        VERIFY_CONTAINS(driver.headline(), "Finishes in 2.78 s");

        driver.shortcut(Qt::Key_3);
        driver.workspace.selection.select(Selection::Type::Kind, "rough");
        driver.settle();
        VERIFY_CONTAINS(driver.named<QLabel>("Prediction").text(), "rough takes");

        driver.shortcut(Qt::Key_4);
        auto& tabs = driver.named<QTabBar>("Pages of the schedule");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).center());
        driver.settle();
        const QList<SummaryPage*> pages = driver.window.findChildren<SummaryPage*>();
        const SummaryPage& page = **std::ranges::find_if(pages, &QWidget::isVisible);
        VERIFY_CONTAINS(page.text(), "Take 1 node of this-computer");
        auto& within = driver.named<QLineEdit>("Finish within");
        within.setFocus();
        within.selectAll();
        QTest::keyClicks(&within, "6s");
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(page.text(), "Take 2 nodes of this-computer");

        for (const auto& [row, value] : {std::pair(0, "100"), {1, "10"}, {2, "2"}}) {
            driver.editCell("Parameters", row, 1, value);
        }
        driver.runAndAgree();
        QVERIFY(driver.reaches(RunState::Finished));
        CHECK_EQUAL(driver.shown()->run.count(TaskState::Finished), 6U);
        QCOMPARE(driver.named<QTableView>("Kinds of the run").model()->rowCount(), 7);
        QVERIFY(eventually([&] { return driver.recordSets() == 1; }));
        folder.checkResults();
    }
};

FORERUN_SUITE(SixKindsJourneyTest)

} // namespace forerun::test

#include "six_kinds_test.moc"
