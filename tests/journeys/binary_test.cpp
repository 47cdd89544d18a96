// docs/journeys/binary.md: from small runs of a binary to a choice between two machines.
#include "core/base/units.h"
#include "core/execution/sensors.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/widgets/driver.h"
#include "widgets/models/reuse/profile_dialog.h"

#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QLabel>
#include <QTabWidget>

namespace forerun::test {

class BinaryJourneyTest : public QObject {
    Q_OBJECT

    // They differ only in the second cache. At n=400 a matrix has 1.28 MB, which only `roomy`
    // holds.
    static std::string twoMachines() {
        const auto machine = [](const std::string& name, const std::string& size) {
            return "  - {name: " + name +
                   ", nodes: 1, processor: {core: znver2, ghz: 3, caches: ["
                   "{size: 32KiB, latency: 1ns, bandwidth: 200GB/s}, {size: " +
                   size + ", latency: 4ns, bandwidth: 100GB/s}]}}\n";
        };
        return "clusters:\n" + machine("roomy", "8MiB") + machine("tight", "256KiB");
    }

private slots:
    void initTestCase() {
        if (!exists(sensorLibraryFolder() / "forerun-amd64-linux")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without Valgrind");
        }
    }

    void onTheCommandLine() {
        const Scratch folder;
        compileKernel(folder, "matmul");
        folder.write("two.yaml", twoMachines());
        QCOMPARE(runForerun({"profile", "--scan", "n=30,40,50,60,70", "-o", "matmul.model", "--",
                             "./matmul", "{n}"},
                            folder.path())
                     .status,
                 0);
        const auto on = [&](const char* machine) {
            return QJsonValue(runForerun({"predict", "matmul.model", "--at", "n=400", "--machine",
                                          machine, "--cache", "256KiB,0,64", "--json"},
                                         folder.path())
                                  .json());
        };
        const QJsonValue tight = on("two.yaml:tight");
        // There are 2 n^3 flops, and each of n rows reads all n^2 / 8 lines of the other matrix.
        CHECK_NEAR(tight["demand"]["flops"].toDouble(), 128e6, 1e6);
        CHECK_NEAR(tight["caches"][0]["misses"].toDouble(), 8e6, 0.8e6);
        const double roomy = on("two.yaml:roomy")["time_s"]["median"].toDouble();
        QVERIFY(roomy > 0 && roomy < tight["time_s"]["median"].toDouble());
        QVERIFY(on("epyc-7742")["time_s"]["median"].toDouble() > 0);
    }

    void inTheWindow() {
        Driver user;
        compileKernel(user.scratch, "matmul");
        (new ProfileDialog(user.workspace, &user.window))->show();
        QTest::keyClicks(&user.named<QLineEdit>("Program"), "./matmul {n}");
        user.named<QLineEdit>("Folder").setText(qt(user.scratch.path().string()));
        QTest::keyClicks(&user.named<QLineEdit>("Sizes"), "n=30,40,50,60,70");
        QTest::keyClick(&user.named<QLineEdit>("Sizes"), Qt::Key_Return);
        user.settle();
        user.settle();
        QVERIFY(user.workspace.document.project().models->contains("matmul"));

        user.open({user.write("two.yaml", twoMachines())});
        user.window.showView("models");
        user.settle();
        user.named<QDoubleSpinBox>("Value").setValue(400);
        user.choose("Machine", "roomy");
        user.choose("Machine to compare with", "tight");
        auto& pages = user.named<QTabWidget>("Pictures");
        pages.setCurrentIndex(pages.count() - 1);
        const QAbstractItemModel& times = *user.named<QTableView>("Time by level").model();
        const auto seconds = [&](const QString& part, int machine) {
            const int row = times.match(times.index(0, 0), Qt::DisplayRole, part).value(0).row();
            return parseQuantity(times.index(row, machine).data().toString().toStdString(),
                                 dimension::time)
                .value();
        };
        QCOMPARE(times.headerData(1, Qt::Horizontal).toString(), "roomy");
        QCOMPARE(seconds("Computing", 1), seconds("Computing", 2));
        QVERIFY(seconds("Misses in L2", 2) > 10 * seconds("Misses in L2", 1));
        QVERIFY(seconds("All, on average", 1) < seconds("All, on average", 2));
    }
};

FORERUN_SUITE(BinaryJourneyTest)

} // namespace forerun::test

#include "binary_test.moc"
