// Analyzing source in the window.
#include "core/analysis/source/reader.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/widgets/driver.h"
#include "widgets/models/symbolic/analyze_dialog.h"
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace forerun::test {

class AnalyzeDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aModelIsAddedOnceItsSourceCompiles() {
        if (!analysis::canReadSource()) {
            SKIP_UNLESS_REQUIRED("Forerun was built without libclang");
        }
        Driver user;
        user.scratch.write("my sum.c", R"(void sum(int n, double* x) {
  for (int i = 0; i < WIDTH * n; i++)
    if (x[i] > 0) x[0] += x[i];
})");
        user.openDiamond();
        (new AnalyzeDialog(user.workspace, &user.window))->show();
        const auto start = [&](const char* field, const QString& text) {
            user.named<QLineEdit>(field).setText(text);
            QTest::keyClick(&user.named<QLineEdit>(field), Qt::Key_Return);
            user.settle();
            user.settle();
        };
        start("Source", "my sum.c");
        VERIFY_CONTAINS(user.named<QLabel>("Status").text(), "undeclared identifier 'WIDTH'");
        start("Flags", "-DWIDTH=4");
        VERIFY_CONTAINS(user.named<QLabel>("Status").text(), "taken_3");
        start("Unknowns", "taken_3=0.5");
        const ModelPointer model = user.workspace.document.project().models->at("sum").model;
        CHECK_EQUAL(model->demands({{"n", 10}}, {}).find("flops"), 20);
        QCOMPARE(user.named<QTreeWidget>("Blocks").topLevelItem(0)->text(0), "sum");
    }
};

FORERUN_SUITE(AnalyzeDialogTest)

} // namespace forerun::test

#include "analyze_dialog_test.moc"
