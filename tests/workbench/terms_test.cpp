// Editing the terms and rules of contracts in the window.
#include "core/base/files.h"
#include "core/contracts/rules/arbiter.h"
#include "core/execution/watch/run_contracts.h"
#include "core/formats/native/contract_text.h"
#include "tests/support/suite.h"
#include "tests/support/written_run.h"
#include "tests/workbench/runs.h"
#include "widgets/common/charts/plot.h"
#include "widgets/monitor/contracts/contracts_page.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>

#include <fmt/format.h>

namespace forerun::test {
namespace {

class TermsDriver : public RunDriver {
public:
    explicit TermsDriver(const QString& file) : RunDriver(file) { openTerms(); }

    void openTerms() {
        const auto actions = window.findChildren<QAction*>();
        (*std::ranges::find(actions, "Contract &Terms and Rules…", &QAction::text))->trigger();
        settle();
    }
    void type(const QString& field, const QString& text) const {
        auto& line = named<QLineEdit>(field);
        line.clear();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
        settle();
    }
    void writeRules(const QString& from, const QString& to) const {
        rules().setPlainText(rules().toPlainText().replace(from, to));
        settle();
    }
    QPlainTextEdit& rules() const { return named<QPlainTextEdit>("Rules"); }
    QListWidget& scopes() const { return named<QListWidget>("Whom the terms are for"); }
    QString label(const QString& name) const { return named<QLabel>(name).text(); }
    std::vector<ContractTerms> terms() const {
        const auto book = workspace.document.project().workflows.active()->contracts;
        return book ? book->terms : std::vector<ContractTerms>();
    }
};

double valueOfLine(const PlotLine& line, double x) {
    const auto at = std::ranges::lower_bound(line.x, x) - line.x.begin();
    return std::lerp(line.y[at - 1], line.y[at],
                     (x - line.x[at - 1]) / (line.x[at] - line.x[at - 1]));
}

} // namespace

class TermsTest : public QObject {
    Q_OBJECT

private slots:
    void termsAreEditedByKindAndTaskAndReachTheRun() {
        const Workdir folder;
        TermsDriver driver(folder.workflow(gated));
        driver.scopes().setCurrentRow(3);
        driver.settle();
        driver.type("Tolerance", "0.5");
        VERIFY_CONTAINS(driver.label("Fault"), "from 1 to 1000");
        QVERIFY(driver.terms().empty());
        driver.type("Tolerance", "3");
        QCOMPARE(driver.scopes().currentItem()->text(), "Kind last: tolerance 3");

        driver.workspace.selection.select(Selection::Type::Task, "last[2]");
        driver.openTerms();
        driver.type("Promised time", "2min");
        driver.named<QCheckBox>("Watch").click();
        QCOMPARE(driver.terms().back().watch, false);
        driver.workspace.document.history().undo();
        QVERIFY(driver.named<QCheckBox>("Watch").isChecked());

        driver.clickTool("&Run");
        driver.agree();
        QVERIFY(driver.reaches(RunState::Running));
        const Run& run = driver.shown()->run;
        const RunContracts contracts = readRunContracts(run.folder, *run.plan);
        QCOMPARE(contracts.tasks[TaskId(2)].contract.toleratedSeconds(), 30.0);
        QCOMPARE(contracts.tasks[TaskId(3)].contract.toleratedSeconds(), 360.0);
        driver.type("Promised time", "");
        QCOMPARE(driver.terms().size(), 1U);
    }

    void theLastOfSeveralEntriesHolds() {
        const ContractBook book{
            {{.kind = "a", .time = 5, .tolerance = 2}, {.kind = "a", .tolerance = 4}}};
        QCOMPARE(termText(book, {"a"}, "tolerance"), "4");
        const ContractBook without = withTerm(book, {"a"}, "tolerance", " ");
        QVERIFY(without.terms.size() == 1 && !without.terms[0].tolerance &&
                without.terms[0].time == 5);
    }

    void rulesAreDrawnCheckedAndSaved() {
        const Workdir folder;
        TermsDriver driver(folder.workflow(gated));
        driver.writeRules("HIGH (2, 10, 1, 0)", "HIGH (3, 10, 2, 0)");
        const PlotData& sets = driver.named<Plot>("Sets of the input").shown();
        QCOMPARE(sets.lines.at(1).name, "HIGH");
        QVERIFY(std::abs(valueOfLine(sets.lines[1], 1.5) - 0.25) < 1e-9);
        const PlotLine& response = driver.named<Plot>("Output for each input").shown().lines[0];
        QVERIFY(valueOfLine(response, 0.5) > 0.99 && valueOfLine(response, 3) < 0.01);
        driver.choose("Input that is drawn", "distanceFromCentroid");
        QVERIFY(sets.lines.at(0).name == "SHORT" && sets.x.most < 2);

        driver.writeRules("timeRatio == HIGH", "timeRatio == HIHG");
        VERIFY_CONTAINS(driver.label("Check of the rules"), "Line 10, column 18: ");
        QCOMPARE(driver.rules().extraSelections().at(0).cursor.selectedText(), "HIHG");
        QVERIFY(!driver.named<QPushButton>("Save Rules").isEnabled());
        driver.writeRules("HIHG", "HIGH");
        answerNotice(driver, "Save Rules");
        QCOMPARE(qt(driver.terms().at(0).rules), driver.rules().toPlainText());
        driver.workspace.document.history().undo();
        QVERIFY(driver.terms().empty());
        VERIFY_CONTAINS(driver.rules().toPlainText(), "HIGH (2, 10, 1, 0)");
    }

    void aFileOfRulesIsShownAndLeftAlone() {
        const Workdir folder;
        folder.write("own.rules", fmt::format("// mine\n{}", usualRules));
        const TermsDriver driver(
            folder.workflow(fmt::format("{}contracts: [{{rules: own.rules}}]\n", gated)));
        QVERIFY(driver.rules().toPlainText().startsWith("// mine"));
        driver.writeRules("mine", "changed");
        answerNotice(driver, "Save Rules");
        QVERIFY(driver.terms().at(0).rules.starts_with("// changed"));
        QVERIFY(folder.read("own.rules").startsWith("// mine"));
    }

    void rulesAreTriedOnTheRunOnShow() {
        WrittenRun run("tasks: [{id: a, time: 60, command: 'true'}]", 1, 60);
        run.start(0, 0);
        run.goOn(0, 60, {.slowdown = 1.3});
        run.end(0, 60);
        run.finish(60);
        const TermsDriver driver(qt(run.folder().string()));
        driver.writeRules("LOW (0, 1, 0, 1)", "LOW (0, 1, 0, .2)");
        answerNotice(driver, "Try on This Run");
        VERIFY_CONTAINS(driver.label("Result of the trial"), "on trial: 1. By the run's own: 0.");
        VERIFY_CONTAINS(driver.label("Standing"), "was violated");
        driver.clickTool("Back to Its Own Rules");
        QCOMPARE(driver.label("Standing"), "ended");
    }

    void tolerancesAreTunedFromFinishedRuns() {
        constexpr auto workflow =
            "name: w\ntasks: [{id: a, foreach: {i: 1..20}, time: 10, command: 'true'}]";
        WrittenRun run(workflow, 20, 60);
        for (int task = 0; task < 20; ++task) {
            run.start(task, 0);
            run.end(task, 20 + (task / 2.0));
        }
        run.finish(30);
        TermsDriver driver(qt(run.site.write("w.yaml", workflow).string()));
        QVERIFY(!driver.named<QPushButton>("Tune tolerances").isEnabled());
        driver.open({qt(run.folder().string())});
        QVERIFY(
            eventually([&] { return driver.named<QPushButton>("Tune tolerances").isEnabled(); }));
        answerNotice(driver, "Tune tolerances");
        const ContractTerms tuned = driver.terms().at(0);
        QVERIFY(tuned.kind == "a" && tuned.tolerance >= 2.95 && tuned.tolerance < 5);
        QCOMPARE(driver.workspace.document.history().undoText(), "Tune tolerances");
    }
};

FORERUN_SUITE(TermsTest)

} // namespace forerun::test

#include "terms_test.moc"
