#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/pools/topology_picture.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace forerun::test {

class PoolViewTest : public QObject {
    Q_OBJECT

    struct Resources : Driver {
        Resources() {
            openDiamond();
            window.showView("resources");
            settle();
        }
        Pool pool() const { return workspace.document.project().pool(); }
        void clickRow(const QString& name, int row) const {
            const auto& table = named<QTableView>(name);
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                              table.visualRect(table.model()->index(row, 0)).center());
            settle();
        }
        QString cell(const QString& name, int row, int column) const {
            return named<QTableView>(name).model()->index(row, column).data().toString();
        }
    };

private slots:
    void aClusterIsGivenToSlurmAndStaysSoThroughOtherEdits() {
        Resources view;
        view.clickRow("Clusters", 1);
        view.press(Qt::Key_L, Qt::ControlModifier);
        view.choose("Runs on", "Slurm");
        view.named<QLineEdit>("Partition").setText("long");
        view.named<QLineEdit>("Host").setText("login");
        view.named<QLineEdit>("Working folder").setText("/scratch/a b");
        view.named<QPlainTextEdit>("Options of sbatch").setPlainText("--account=lab\n\n--qos=low");
        QTest::keyClick(&view.named<QLineEdit>("Host"), Qt::Key_Return);
        view.settle();
        view.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&view.window));
        view.editCell("Clusters", 1, 1, "8");
        const Cluster cluster = view.pool().clusters[ClusterId(1)];
        const SlurmTarget wanted{"long", "login", "/scratch/a b", {"--account=lab", "--qos=low"}};
        QVERIFY(cluster.slurm == wanted);
        QCOMPARE(cluster.nodes, 8);
        QCOMPARE(view.cell("Clusters", 1, 8), "Slurm, by ssh");
    }

    void clustersAndLinksAreEditedByKeyboardAndUndoneStepByStep() {
        Resources view;
        const Project before = view.workspace.document.project();
        view.clickRow("Network", 0);
        view.press(Qt::Key_Insert);
        view.editCell("Network", 1, 2, "5MB/s");
        view.editCell("Clusters", 0, 0, "<b>quick");
        QCOMPARE(view.cell("Network", 1, 0), "<b>quick");
        view.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(view.workspace.selection.name(), "<b>quick-2");
        QCOMPARE(view.pool().channel(ClusterId(2), ClusterId(1)).bandwidth, 5e6);
        view.clickRow("Clusters", 0);
        view.press(Qt::Key_Delete);
        QCOMPARE(view.pool().links.size(), 1);
        view.press(Qt::Key_Insert);
        QCOMPARE(view.named<QLabel>("Totals").text().left(7), "3 nodes");
        view.clickRow("Network", 1);
        view.press(Qt::Key_Delete);
        QVERIFY(view.pool().links.empty());
        for (int edit = 0; edit < 7; ++edit) {
            view.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(view.workspace.document.project() == before);
    }

    void aLinkIsMovedByChoosingAnotherCluster() {
        Resources view;
        view.clickTool("Add Link");
        view.press(Qt::Key_Left);
        view.press(Qt::Key_F2);
        view.press(Qt::Key_Up);
        view.press(Qt::Key_Tab);
        QCOMPARE(view.cell("Network", 1, 1), "fast");
    }

    void aNameThatIsTakenIsRefused() {
        Resources view;
        view.editCell("Clusters", 0, 0, "slow");
        VERIFY_CONTAINS(qt(view.problems().at(0).text()), "used twice");
        QCOMPARE(view.cell("Clusters", 0, 0), "fast");
    }

    void theClusterClickedInThePictureCanBeLeftOutOrLoaded() {
        Resources view;
        auto& picture = view.named<TopologyPicture>("Topology");
        QTest::mouseClick(&picture, Qt::LeftButton, {},
                          picture.arrangement().cards[ClusterId(1)].center().toPoint());
        QCOMPARE(view.workspace.selection.name(), "slow");
        view.clickTool("Leave Cluster Out of Plans");
        VERIFY_CONTAINS(view.headline(), "Finishes in 45 s"); // (20 + 40 + 20 + 10) / 2
        view.editCell("Clusters", 0, 6, "25%");
        VERIFY_CONTAINS(view.headline(), "Finishes in 60 s");
    }

    void theComparisonFollowsEditsAndAClickChoosesAPool() {
        Resources view;
        const QString comparison = "The plan on each pool";
        view.clickTool("Compare Pools");
        QCOMPARE(view.cell(comparison, 0, 1), "38 s");
        view.clickTool("Duplicate Pool");
        QTest::keyClicks(QApplication::focusWidget(), "upgrade");
        view.press(Qt::Key_Return);
        view.editCell("Clusters", 0, 3, "10");
        QCOMPARE(view.cell(comparison, 1, 0), "upgrade");
        QCOMPARE(view.cell(comparison, 1, 1), "9 s");
        QCOMPARE(view.cell(comparison, 1, 6), "fastest");
        view.clickRow(comparison, 0);
        VERIFY_CONTAINS(view.headline(), "Finishes in 38 s");
        view.clickRow(comparison, 2);
        QCOMPARE(view.pool().name, "this computer");
    }
};

FORERUN_SUITE(PoolViewTest)

} // namespace forerun::test

#include "pool_view_test.moc"
