// The two annotated MPI programs, and the models that come with them.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/profile/valgrind_run.h"
#include "core/execution/sensors.h"
#include "core/execution/watch/run_contracts.h"
#include "core/formats/text/tree_syntax.h"
#include "core/models/symbolic/symbolic_model.h"
#include "tests/support/annotated.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/runs.h"
#include <QJsonArray>
#include <QJsonObject>

namespace forerun::test {
namespace {

std::string essenceOf(const std::filesystem::path& file) {
    const ModelPointer stored = contentsFrom(readFile(file)).models.begin()->second.model;
    const auto& model = dynamic_cast<const SymbolicModel&>(*stored);
    std::string text =
        toYaml(SymbolicModel(model.outline(), {.runs = model.validation().runs}, model.sources())
                   .payload());
    for (const symbolic::Check& check : model.validation().checks) {
        text += check.isSum(model.outline()) ? ""
                                             : fmt::format("{} {}\n", check.nameIn(model.outline()),
                                                           nameOf(check.verdict()));
    }
    return text;
}

} // namespace

class MpiExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!reuse::hasValgrindTool() || !exists(sensorLibraryFolder() / "libforerun-mpi.so")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without Valgrind or MPI");
        }
    }

    void regeneratingGivesTheSameModel_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("cg") << "cg";
        QTest::newRow("adi") << "adi";
    }

    // What was measured depends on the compiler and the C library, so only the verdicts must agree.
    void regeneratingGivesTheSameModel() {
        const QFETCH(QString, name);
        const std::string file = name.toStdString() + ".model";
        const Scratch folder;
        compileExample(folder, name.toStdString());
        const std::string shipped = essenceOf(folder.path(file));
        runInShell(folder, withLibraries("rm *.model; ./regenerate"));
        CHECK_EQUAL(essenceOf(folder.path(file)), shipped);
        QVERIFY(contentsFrom(readFile(folder.path(file)))
                    .models.begin()
                    ->second.model->caveats()
                    .empty());
    }

    // Under Valgrind these take too long for a test, so the benchmark `assertions` counts their
    // flops.
    void messagesAndMemoryHoldOnOtherGrids() {
        for (const auto& [name, words] :
             {std::pair("cg", "--scan p=2,8,16 -- ./launch {p} ./cg 30011 7 1"),
              {"adi", "--scan p=9,16 -- ./launch {p} ./adi 94 2"}}) {
            const Scratch folder;
            compileExample(folder, name);
            const Exited exited = validate(folder, std::string("--whole --no-valgrind ") + words);
            CHECK_EQUAL(exited.status, 0);
            for (const char* amount : {"messages", "message_bytes", "memory"}) {
                QCOMPARE(verdictIn(exited.json(), name, amount)["verdict"], "pass");
            }
        }
    }

    void theProgramsNoticeAWrongAnswer() {
        for (const auto& [name, change, sizes] :
             {std::tuple("cg", "s/+= received/-= received/", "1400 7 2"),
              {"adi", "s/own_upper(i - row)/own_upper(1)/", "12 2"}}) {
            const Scratch folder;
            compileExample(folder, name);
            runInShell(folder,
                       withLibraries(fmt::format("sed -i '{}' {}.[cf]*; ./compile", change, name)));
            CHECK_CONTAINS(runProgram(split(fmt::format("./launch 4 ./{} {}", name, sizes), ' '),
                                      folder.path())
                               .out,
                           "WRONG");
        }
    }

    void aRunIsHeldToTheModelsIterations() {
        const Scratch folder;
        compileExample(folder, "cg");
        const Exited exited = runForerun(
            split("run workflow.yaml --pool pool.yaml --dir run --set na=14000 --set niter=20",
                  ' '),
            folder.path());
        CHECK_EQUAL(exited.status, 0);
        const Run run = openRun(folder.path("run"));
        const Contract contract = readRunContracts(run.folder, *run.plan).tasks[TaskId(1)].contract;
        // A twentieth, less the share of making the matrix.
        CHECK_NEAR(contract.promiseOfIteration({}, {}).value().seconds / contract.time->mean(),
                   0.049, 0.0009);
    }
};

FORERUN_SUITE(MpiExamplesTest)

} // namespace forerun::test

#include "mpi_examples_test.moc"
