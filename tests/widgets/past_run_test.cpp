// Records in the window: a past run, the project panel's list, and the mapping of a table.
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/panels/table_dialog.h"

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace forerun::test {
namespace {

constexpr std::string_view lastWeek = "name,kind,status,submit,start,time\n"
                                      "left,work,failed,2025-01-01 10:00:00,2025-01-01 10:00:07,3\n"
                                      "left,work,ok,2025-01-01 10:00:10,2025-01-01 10:00:15,30\n";

void clickEntry(const Driver& driver, const QString& name) {
    auto& tree = driver.named<QTreeWidget>("Project");
    const QTreeWidgetItem* item = tree.findItems(name, Qt::MatchRecursive).first();
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    driver.settle();
}

QPushButton& importButton(const Driver& driver) {
    const auto buttons = driver.the<TableDialog>().findChildren<QPushButton*>();
    return **std::ranges::find(buttons, "&Import", &QPushButton::text);
}

const Record& firstRecord(const Driver& driver) {
    return driver.workspace.document.project().records.entries.at(0).value->records.at(0);
}

} // namespace

class PastRunTest : public QObject {
    Q_OBJECT

private slots:
    void recordsAloneShowTheirRun() {
        Driver driver;
        driver.open({driver.write("week.csv", lastWeek)});
        QVERIFY(driver.window.findChild<TableDialog*>() == nullptr);
        driver.window.showView("schedule");
        VERIFY_CONTAINS(driver.headline(), "The run took 45 s");
        driver.named<GanttCanvas>("Gantt chart").setFocus();
        driver.press(Qt::Key_Right);
        VERIFY_CONTAINS(driver.inspector(), "Attempt 1 of 2\nOutcome\nfailed");
        VERIFY_CONTAINS(driver.inspector(), "Waited\n7 s");
    }

    void aRunIsShownInsteadOfThePlanOrBelowIt() {
        Driver driver;
        driver.openDiamond();
        driver.open({driver.write("week.csv", lastWeek)});
        clickEntry(driver, "week");
        QVERIFY(driver.named<GanttCanvas>("Gantt chart").chart()->fromRecords);
        driver.choose("Show", "Plan and run week");
        QVERIFY(!driver.named<GanttCanvas>("Gantt chart").chart()->fromRecords);
        QCOMPARE(driver.named<GanttCanvas>("Gantt chart of the second plan").chart()->timeline.end,
                 45);
    }

    void removingRecordsTakesTheirModelsAndCanBeUndone() {
        Driver driver;
        driver.open(
            {driver.write("w.yaml", "tasks: [{id: work}]"), driver.write("week.csv", lastWeek)});
        const Project before = driver.workspace.document.project();
        QCOMPARE(before.models->size(), 1U);
        clickEntry(driver, "week");
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.workspace.document.project().records.entries.empty());
        QVERIFY(driver.workspace.document.project().models->empty());
        QVERIFY(!driver.workspace.runViewer.run());
        driver.workspace.document.history().undo();
        QVERIFY(driver.workspace.document.project() == before);
    }

    void aTableWithoutAHeaderAsksForItsColumns() {
        Driver driver;
        driver.open({driver.write("bare.csv", "sort,100,1500\nsort,200,3100\nsort,400,6400\n")});
        QVERIFY(!importButton(driver).isEnabled());
        driver.choose("Role of column 3", "Run time");
        driver.choose("Unit of column 3", "ms");
        VERIFY_CONTAINS(driver.named<QLabel>("What would be read").text(), "Records: 3");
        importButton(driver).click();
        driver.settle();
        QVERIFY(firstRecord(driver).time == 1.5);
        QVERIFY(driver.problems().empty());
    }

    void anAmbiguousDecimalMarkIsAskedFor() {
        Driver driver;
        driver.open({driver.write("sheet.csv", "kind;time\na;1,250\nb;2,500\n")});
        QVERIFY(!importButton(driver).isEnabled());
        driver.choose("Decimal mark", "Comma: 1.234,5");
        importButton(driver).click();
        driver.settle();
        QVERIFY(firstRecord(driver).time == 1.25);
    }
};

FORERUN_SUITE(PastRunTest)

} // namespace forerun::test

#include "past_run_test.moc"
