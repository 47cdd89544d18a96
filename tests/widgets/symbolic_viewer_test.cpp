// Checking assertions in the window, and looking at the model.
#include "core/base/files.h"
#include "core/execution/profile/valgrind_run.h"
#include "tests/support/annotated.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/models/symbolic/check_dialog.h"
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace forerun::test {

class SymbolicViewerTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedAssertionIsShownAtItsLine() {
        if (!reuse::hasValgrindTool()) {
            SKIP_UNLESS_REQUIRED("Forerun was built without Valgrind");
        }
        Driver user;
        compileAnnotated(
            user.scratch,
            R"(int main(int c, char** w) { int n = atoi(w[c - 1]); ma_input("n", n); ma_program_start("mine");
  ma_flop_start("<b>", "3 * n");
  work(n); ma_flop_end("<b>"); ma_program_end("mine"); })");
        user.openDiamond();
        (new CheckDialog(user.workspace, &user.window))->show();
        user.named<QLineEdit>("Program").setText("./a {n}");
        user.named<QLineEdit>("Sizes").setText("n=10,30");
        QTest::keyClick(&user.named<QLineEdit>("Sizes"), Qt::Key_Return);
        user.settle();
        user.settle();
        QCOMPARE(user.named<QTreeWidget>("Blocks").currentItem()->toolTip(1), "fails");
        CHECK_CONTAINS(user.named<QTextBrowser>("Assertions").toPlainText().toStdString(),
                       "'<b>': asserted 30, measured 20");
        VERIFY_CONTAINS(
            user.named<QPlainTextEdit>("Source").extraSelections().last().cursor.block().text(),
            "\"3 * n\"");

        user.named<QTabWidget>("Pictures").setCurrentIndex(3);
        const PlotData shown = user.named<Plot>("Asserted and Measured").shown();
        QCOMPARE(shown.points.at(0).name, "Failed");
        CHECK_EQUAL(shown.points.at(0).points.at(1).x, 60);
        user.window.files().exportModel("mine", qt(user.scratch.path("mine.py").string()),
                                        "python");
        user.settle();
        CHECK_CONTAINS(readFile(user.scratch.path("mine.py")), "flops = 3 * n");
    }

    void theSlidersMoveEveryPicture() {
        Driver user;
        user.open({qt(examplePath("adi/adi.model").string())});
        user.window.showView("models");
        user.settle();
        user.named<QDoubleSpinBox>("problem_size").setValue(400);
        auto& slider = user.named<QSlider>("Slider of nprocs");
        for (const int step : {30, 77, 130, 191}) {
            slider.setValue(step);
            const double side = std::sqrt(user.named<QDoubleSpinBox>("nprocs").value());
            QVERIFY(side > 1 && side == std::floor(side));
        }
        user.settle();
        // Two arrays of 400^3 doubles are 1,024 MB, and the counts are squares.
        QCOMPARE(user.named<QLabel>("Fewest ranks").text(), "each: 4");

        auto& pages = user.named<QTabWidget>("Pictures");
        pages.setCurrentIndex(1);
        const PlotData shares = user.named<Plot>("Shares").shown();
        QCOMPARE(shares.bands.size(), 5U);
        QCOMPARE(shares.bands.front().name, "compute_rhs");
        CHECK_NEAR(shares.bands.front().high.back(), 8.0 / 24, 1e-9);
        CHECK_NEAR(shares.bands.back().high.front(), 1, 1e-9);

        user.named<QDoubleSpinBox>("nprocs").setValue(16);
        pages.setCurrentIndex(2);
        QCOMPARE(user.named<Plot>("Sensitivity").shown().lines.at(0).name,
                 "problem_size: × 8.00 if doubled");
        user.named<QDoubleSpinBox>("nprocs").setValue(15);
        VERIFY_CONTAINS(user.named<QLabel>("Prediction").text(), "runs only where");
        for (const char* measure : {"Memory", "Time", "bytes_per_flop"}) {
            user.choose("Measure", measure);
        }
        QVERIFY(!pages.isTabEnabled(1));
    }
};

FORERUN_SUITE(SymbolicViewerTest)

} // namespace forerun::test

#include "symbolic_viewer_test.moc"
