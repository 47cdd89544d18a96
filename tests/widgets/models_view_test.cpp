// The Models view: fits of records, and the edits that are made on them.
#include "core/base/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/model_dialogs.h"
#include "widgets/models/dialogs/trial_dialog.h"
#include "widgets/models/fit/fit_viewer.h"
#include "widgets/models/fit/fit_words.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <random>

namespace forerun::test {

class ModelsViewTest : public QObject {
    Q_OBJECT

    /// Six runs that take 3 n² seconds.
    struct Fits : Driver {
        explicit Fits(const std::string& recordKind = "solve", std::string_view workflow = {}) {
            std::string table = "kind,n,time\n";
            for (const int n : {1, 2, 4, 8, 16, 32}) {
                table += fmt::format("{},{},{}\n", recordKind, n, 3 * n * n);
            }
            QStringList files{write("runs.csv", table)};
            if (!workflow.empty()) {
                files << write("w.yaml", workflow);
                window.showView("models");
            }
            open(files);
            settle();
        }
        Plot& plot() const { return named<Plot>("Fit"); }
        QString text(const QString& label) const { return named<QLabel>(label).text(); }
        void clickPoint(std::size_t id) const {
            const QPoint pixel = plot().pixelOf(id).value_or(QPoint());
            QTest::mouseClick(plot().childAt(pixel), Qt::LeftButton, {}, pixel);
        }
        std::size_t excluded() const {
            return workspace.document.project().corrections->excluded.size();
        }
    };

    static constexpr std::string_view oneTask =
        "parameters: {n: 100}\ntasks: [{id: solve, command: './solve {n}'}]\n";

private slots:
    void recordsAloneOpenOnTheirFit() {
        const Fits fits;
        VERIFY_CONTAINS(fits.text("Formula"), "<i>n</i><sup>2</sup>");
        VERIFY_CONTAINS(fits.text("Basis"), "6 runs");
        auto& value = fits.named<QLineEdit>("Value of n");
        value.selectAll();
        QTest::keyClicks(&value, "5");
        VERIFY_CONTAINS(fits.text("Prediction"), "75 s");
        QVERIFY(!fits.text("Prediction").contains("extrapolated"));
        QTest::keyClicks(&value, "00");
        VERIFY_CONTAINS(fits.text("Prediction"), "extrapolated");
        QTest::keyClicks(&value, "?");
        VERIFY_CONTAINS(fits.text("Prediction"), "Write a number");
    }

    void nothingIsFittedUntilTheViewIsShown() {
        Driver driver;
        driver.open(
            {driver.write("w.yaml", oneTask), driver.write("r.csv", "kind,time\nsolve,5\n")});
        QVERIFY(!driver.workspace.fitter.study());
        driver.window.showView("models");
        driver.settle();
        VERIFY_CONTAINS(driver.named<QLabel>("Basis").text(), "unknown spread");
    }

    void quickClicksAllCountAndEachIsUndone() {
        Fits fits("solve", oneTask);
        fits.clickPoint(1);
        fits.clickPoint(4);
        fits.settle();
        QCOMPARE(fits.excluded(), 2U);
        VERIFY_CONTAINS(fits.text("Basis"), "4 runs");
        VERIFY_CONTAINS(fits.text("Record"), "n = 16, excluded");
        const ModelPointer model = fits.workspace.document.project().models->at("solve").model;
        VERIFY_CONTAINS(qt(model->predict({{"n", 100}}, {}).source), "4 runs");

        fits.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(fits.text("Basis"), "5 runs");
        fits.clickPoint(1);
        fits.settle();
        QCOMPARE(fits.excluded(), 0U);
    }

    void theKeyboardExcludesToo() {
        const Fits fits;
        fits.plot().setFocus();
        fits.press(Qt::Key_End);
        fits.press(Qt::Key_Left);
        VERIFY_CONTAINS(fits.text("Record"), "n = 16");
        fits.press(Qt::Key_Space);
        QCOMPARE(fits.excluded(), 1U);
        fits.press(Qt::Key_Home);
        for (int point = 0; point < 6; ++point) {
            fits.press(point == 4 ? Qt::Key_Shift : Qt::Key_Space);
            fits.press(Qt::Key_Right);
        }
        VERIFY_CONTAINS(fits.text("Formula"), "No law");
        fits.clickTool("Include All");
        QCOMPARE(fits.excluded(), 0U);
    }

    void aCorrectedMatchGivesTheTaskItsModel() {
        Fits fits("kernel", oneTask);
        VERIFY_CONTAINS(fits.headline(), "No finish time");
        VERIFY_CONTAINS(fits.text("Notice"), "no records of solve");
        fits.named<QPushButton>("Match records").click();
        fits.choose("Task kind", "solve");
        fits.named<QPushButton>("Match").click();
        fits.settle();
        VERIFY_CONTAINS(fits.headline(), "Finishes in 8.3"); // 30,000 s, in hours
        const QAbstractItemModel& overview = *fits.named<QTableView>("Models").model();
        QCOMPARE(overview.rowCount(), 1);
        VERIFY_CONTAINS(overview.index(0, 5).data().toString(), "extrapolated");
        QCOMPARE(fits.plot().shown().marks, std::vector{100.0});

        fits.workspace.document.history().undo();
        fits.settle();
        VERIFY_CONTAINS(fits.headline(), "No finish time");
    }

    void aKindWithAnotherModelCanTakeItsFit() {
        const Fits fits(
            "solve",
            "parameters: {n: 2}\n"
            "tasks: [{id: a, kind: solve, time: 1}, {id: b, kind: solve, time: 2, after: a}]");
        VERIFY_CONTAINS(fits.headline(), "Finishes in 3 s");
        fits.clickTool("Use This Fit");
        VERIFY_CONTAINS(fits.headline(), "Finishes in 24 s");
    }

    void editingAScalingModelShowsItsFit() {
        Fits fits("solve", oneTask);
        fits.window.showView("workflow");
        editModel(fits.workspace, "solve", &fits.window);
        fits.settle();
        QVERIFY(fits.the<FitViewer>().isVisible());
    }

    void theNextMeasurementFillsATrial() {
        Driver driver;
        driver.window.showView("models");
        driver.open(
            {driver.write("w.yaml", oneTask),
             driver.write("r.csv",
                          "kind,n,time\nsolve,1,2.1\nsolve,2,3.7\nsolve,4,8.8\nsolve,8,17\n")});
        driver.named<QPushButton>("Measure").click();
        QCOMPARE(driver.named<QPlainTextEdit>("Command").toPlainText(), "./solve {n}");
        VERIFY_CONTAINS(driver.named<QPlainTextEdit>("Parameters").toPlainText(), "n=");
    }

    void exportsAreWellFormed() {
        const Fits fits;
        const auto exported = [&](const char* name) {
            fits.the<FitViewer>().exportTo(qt(fits.scratch.path(name).string()));
            return QByteArray::fromStdString(readFile(fits.scratch.path(name)));
        };
        QVERIFY(!QImage::fromData(exported("fit.png")).isNull());
        QCOMPARE(exported("fit.csv").count('\n'), 7);
        QXmlStreamReader svg(exported("fit.svg"));
        while (!svg.atEnd()) {
            svg.readNext();
        }
        QVERIFY(!svg.hasError());
    }

    void namesInFormulasStayText() {
        const scaling::Candidate law{.terms = {{2e-7, {scaling::Factor{6, 1}}}}};
        QCOMPARE(
            FitWords::typeset(law, {{"<b>"}}).remove("&nbsp;"),
            "2×10<sup>−7</sup>·<i>&lt;b&gt;</i><sup>1/2</sup>·log<sub>2</sub>(<i>&lt;b&gt;</i>)");
    }

    void logarithmicScalesKeepZerosAndLabelAnyRange() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> power(-9, 15);
        for (int round = 0; round < 300; ++round) {
            const double low = std::pow(10, power(random));
            const std::vector amounts{round % 2 == 0 ? 0 : low / 2, low,
                                      low * std::pow(10, std::abs(power(random)))};
            const auto scale = PlotScale::logarithmic(static_cast<PlotUnit>(round % 5), amounts);
            const double from = scale.placeOf(amounts[0]);
            QVERIFY(std::isfinite(from) && from < scale.placeOf(low));
            QCOMPARE(scale.amountAt(scale.placeOf(low)) / low, 1.0);
            QVERIFY(scale.ticks(from, scale.placeOf(amounts[2]), 6).size() <= 9);
        }
        const auto ticks = PlotScale(PlotUnit::Seconds).ticks(0, 3 * 3600, 3);
        QCOMPARE(ticks.back().label, "3 h");
    }
};

FORERUN_SUITE(ModelsViewTest)

} // namespace forerun::test

#include "models_view_test.moc"
