// Request advice in the workbench.
#include "tests/support/suite.h"
#include "tests/widgets/driver.h"
#include "widgets/models/dialogs/advice_dialog.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace forerun::test {

class AdviceDialogTest : public QObject {
    Q_OBJECT

private slots:
    void itFollowsTheRecordsTheRiskAndTheFormat() {
        Driver view;
        view.openDiamond();
        showAdviceDialog(view.workspace, &view.window);
        VERIFY_CONTAINS(view.named<QLabel>("Notice").text(), "this project has none");

        view.open({view.write("runs.csv", "kind,time\nwork,1000s\nwork,1000s\nwork,1000s\n")});
        QCOMPARE(view.named<QTableView>("Requests").model()->rowCount(), 1);
        view.named<QDoubleSpinBox>("Risk").setValue(25);
        view.settle();
        const auto& text = view.named<QPlainTextEdit>("Request text");
        VERIFY_CONTAINS(text.toPlainText(), "at a 25% risk");

        view.named<QComboBox>("Format").setCurrentIndex(1);
        for (QPushButton* button : text.window()->findChildren<QPushButton*>()) {
            if (button->text() == "&Copy") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "withName: 'work'");
    }
};

FORERUN_SUITE(AdviceDialogTest)

} // namespace forerun::test

#include "advice_dialog_test.moc"
