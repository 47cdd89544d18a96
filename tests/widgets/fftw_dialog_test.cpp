// Planning FFTW's transforms in the workbench.
#include "core/base/files.h"
#include "tests/fftw/installation.h"
#include "tests/support/checks.h"
#include "tests/widgets/driver.h"
#include "widgets/common/charts/plot.h"
#include "widgets/models/fftw/fftw_dialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace forerun::test {

class FftwDialogTest : public QObject {
    Q_OBJECT

    static FftwDialog& openFromMenu(const Driver& view) {
        for (QAction* action : view.window.findChildren<QAction*>()) {
            if (action->text().startsWith("Plan FFTW")) {
                action->trigger();
            }
        }
        return view.the<FftwDialog>();
    }

    static QAbstractButton& buttonOf(const FftwDialog& dialog, const QString& start) {
        const auto buttons = dialog.findChildren<QAbstractButton*>();
        return **std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
            return button->text().remove(u'&').startsWith(start);
        });
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_FFTW(); }

    void itPlotsTheShortlistAndSavesTheWisdom() {
        Driver view;
        const std::string codelets = view.scratch.path("codelets.json");
        fftw::calibrateCodelets({.codeletFile = codelets, .largest = 64});
        FftwDialog& dialog = openFromMenu(view);
        QVERIFY(!buttonOf(dialog, "Save").isEnabled());
        view.named<QLineEdit>("Sizes").setText("48 240");
        view.named<QLineEdit>("Codelet model").setText(qt(codelets));
        buttonOf(dialog, "Compare").click();
        buttonOf(dialog, "Start").click();
        view.settle();

        auto& table = view.named<QTableView>("Transforms");
        QCOMPARE(table.model()->rowCount(), 2);
        table.selectRow(1);
        auto& plot = view.named<Plot>("Predicted against measured time");
        const PlotData& shown = plot.shown();
        VERIFY_CONTAINS(shown.title, "240");
        QCOMPARE(std::ssize(shown.points[0].points), fftw::PlanRequest().shortlist - 1);
        QCOMPARE(shown.points[1].name, "Chosen");
        QCOMPARE(shown.points[1].points.size(), 1U);
        QVERIFY(shown.points[1].points[0].y <=
                std::ranges::min(shown.points[0].points, {}, &PlotPoint::y).y);
        QCOMPARE(shown.lines.back().name, "MEASURE");
        VERIFY_CONTAINS(view.named<QLabel>("Plan").text(), "Chosen: (dft-");
        QTest::keyClick(&plot, Qt::Key_Right);
        VERIFY_CONTAINS(view.named<QLabel>("Plan").text(), "Predicted ");

        QVERIFY(buttonOf(dialog, "Save").isEnabled());
        dialog.saveWisdom(qt(view.scratch.path("my.wisdom").string()));
        CHECK_CONTAINS(readFile(view.scratch.path("my.wisdom")), "fftw_codelet_");
        dialog.saveWisdom(qt(view.scratch.path("absent/my.wisdom").string()));
        QVERIFY(!view.named<QLabel>("Status").text().startsWith("Saved"));
    }

    void stopEndsTheFirstCalibration() {
        Driver view;
        const FftwDialog& dialog = openFromMenu(view);
        view.named<QLineEdit>("Sizes").setText("many");
        buttonOf(dialog, "Start").click();
        QVERIFY(!buttonOf(dialog, "Stop").isEnabled());

        view.named<QLineEdit>("Sizes").setText("128K");
        buttonOf(dialog, "Start").click();
        VERIFY_CONTAINS(view.named<QLabel>("Status").text(), "Modelling this computer's codelets");
        QTRY_VERIFY(exists(fftw::usualCodeletFile().parent_path()));
        buttonOf(dialog, "Stop").click();
        view.settle();
        QCOMPARE(view.named<QLabel>("Status").text(), "Stopped.");
        QVERIFY(buttonOf(dialog, "Start").isEnabled());
        delete &dialog; // It waits for the job's thread, which waits for the helper.
        QVERIFY(!exists(fftw::usualCodeletFile()));
    }
};

FORERUN_SUITE(FftwDialogTest)

} // namespace forerun::test

#include "fftw_dialog_test.moc"
