// Profiling a real program from the window, and looking at its model.
#include "core/base/files.h"
#include "core/execution/sensors.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/runs.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/models/reuse/profile_dialog.h"
#include "widgets/models/reuse/reuse_viewer.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace forerun::test {

class ReuseViewerTest : public QObject {
    Q_OBJECT

private slots:
    void aProfileIsMadeShownAndUndone() {
        if (!exists(sensorLibraryFolder() / "forerun-amd64-linux")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without Valgrind");
        }
        Driver user;
        compileKernel(user.scratch, "matmul");
        user.openDiamond();
        (new ProfileDialog(user.workspace, &user.window))->show();
        const auto start = [&](const QString& program, const QString& sizes) {
            user.named<QLineEdit>("Program").setText(program);
            user.named<QLineEdit>("Sizes").setText(sizes);
            QTest::keyClick(&user.named<QLineEdit>("Sizes"), Qt::Key_Return);
            user.settle();
        };
        start("./matmul {n}", "n=-1");
        VERIFY_CONTAINS(user.named<QLabel>("Status").text(), "above zero");
        start("./matmul {n}", "n=30,40,50,60,70");
        user.settle();
        QVERIFY(user.workspace.document.project().models->contains("matmul"));

        user.named<QDoubleSpinBox>("Value").setValue(300);
        const QAbstractItemModel& references = *user.named<QTableView>("References").model();
        QCOMPARE(references.index(0, 0).data().toString(), "main, matmul.c:19");
        // Every eighth column is new, and comes after all of the matrix: 300^2 / 8 lines.
        const PlotData atSize = user.named<Plot>("At This Size").shown();
        const PlotLine& stairs = atSize.lines.at(0);
        CHECK_NEAR(stairs.y.at(std::ranges::lower_bound(stairs.x, 0.06) - stairs.x.begin()), 11'250,
                   600);
        VERIFY_CONTAINS(atSize.lines.at(1).name, "L1");
        user.the<ReuseViewer>().exportTo(qt(user.scratch.path("plot.csv").string()));
        user.settle();
        CHECK_CONTAINS(readFile(user.scratch.path("plot.csv")), "n=300");

        auto& pages = user.named<QTabWidget>("Pictures");
        for (int page = 0; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            const QString before = user.named<QLabel>("Predicted time").text();
            user.named<QSlider>("Size").triggerAction(QSlider::SliderPageStepAdd);
            QVERIFY(user.named<QLabel>("Predicted time").text() != before);
            const auto* plot = qobject_cast<Plot*>(pages.currentWidget());
            QVERIFY(plot == nullptr || !plot->shown().lines.at(0).x.empty());
        }
        user.choose("Machine to compare with", "xeon-x5650");
        const QAbstractItemModel& times = *user.named<QTableView>("Time by level").model();
        QCOMPARE(times.headerData(2, Qt::Horizontal).toString(), "xeon-x5650");
        QVERIFY(times.index(0, 1).data() != times.index(0, 2).data());

        user.workspace.document.history().undo();
        user.settle();
        QVERIFY(!user.the<ReuseViewer>().isVisible());
    }
};

FORERUN_SUITE(ReuseViewerTest)

} // namespace forerun::test

#include "reuse_viewer_test.moc"
