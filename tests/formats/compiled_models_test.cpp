// Layered models as C, compiled and run.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/demo/examples.h"
#include "core/formats/registry.h"
#include "core/models/layered/layered_model.h"
#include "core/models/layered/steering.h"
#include "core/project/open.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/process.h"
#include "tests/support/random_cases.h"

namespace forerun::test {
namespace {

// Its names are taken in C.
constexpr std::string_view everyConstruct = R"(
input n, double
let s = mod(n, 7) + (n > 300) / (1 + (double < 500))
subtask total { loop n { flops double; block { loads s; messages 1 / 8; message_bytes 64 } }; memory 4kB * n; time 1us * s }
subtask written { model "f.model" }
subtask fitted { model "s.model"(n = double / 9) }
template ring(int, last = ranks - 1) {
    for i = 0 to last { for j = i to min(i + 1, last) { let given = -(-j); compute given / 9; use rotate(int, j) } }
}
application switch {
    if n > 400 || 0 { run total with ring(n, 2) } else { repeat 2.5 { repeat s { run total with fork_join(0.1, n) } } }
    run written with master_workers(ceil(n / 40), n, double)
    run fitted with wavefront(3, n, if(mod(ranks, 2), 1, 2))
    use allgather(n); use alltoall(8); use gather(n); use scatter(n)
}
hardware one { nodes 4; cores 4; speed 1.7; cpu { stretch 1.2 }; network { remote 20us, 100MB/s } }
hardware two { nodes 9; memory { cache 1MB, 9GB/s; main 2GB/s } }
)";

/// -1 if it says that it cannot run.
double secondsSaidBy(const Texts& command, const Scratch& folder) {
    const Exited exited = runProgram(command, folder.path());
    return exited.status == 1
               ? -1
               : parseNumber(trim(exited.out.substr(exited.out.rfind('=') + 1))).value_or(NAN);
}

} // namespace

class CompiledModelsTest : public QObject {
    Q_OBJECT

private slots:
    void theyEqualTheEvaluator_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"layered/heat.pace", "cg/cg.pace", "adi/adi.pace", "all.pace"}) {
            QTest::newRow(file) << file;
        }
    }

    void theyEqualTheEvaluator() {
        const QFETCH(QString, file);
        const Scratch folder;
        folder.write("f.model", "{kind: formula, payload: {time: n^1.5 / 1e6 / cores}}");
        folder.write("s.model", "{kind: scaling, payload: {time: {axes: {n: [1, 20]}, samples: 9, "
                                "least: 2, mean_over_median: 1.02, laws: {noise: 0.2, terms: "
                                "[{coefficient: 2e-3}, {coefficient: 3e-6, powers: {n: 2}}]}}}}");
        const std::filesystem::path path = file == "all.pace"
                                               ? folder.write("all.pace", everyConstruct)
                                               : examplePath(file.toStdString());
        CHECK_EQUAL(runForerun({"export", path, "--to", "c", "-o", "m.c"}, folder.path()).err, "");
        runInShell(folder, "cc -std=c99 -O1 -Wall -Wextra -Wpedantic -Werror -DFORERUN_MAIN m.c -o "
                           "m -lm; c++ -fsyntax-only -x c++ m.c");
        Warnings warnings;
        const ModelPointer model = openFile(path, warnings).project.models->begin()->second.model;
        const layered::Objects& objects = dynamic_cast<const LayeredModel&>(*model).objects();
        const std::vector<layered::Target> targets = layered::targetsOf(objects);
        int compared = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Scope point;
            Texts command{"./m"};
            for (const std::string& input : objects.inputs) {
                point.set(input, dice.between(4, 900));
                command.push_back(fmt::format("{}={}", input, *point.find(input)));
            }
            const Trace trace(fmt::format("seed {}", seed));
            if (seed < 4) {
                CHECK_NEAR(secondsSaidBy(command, folder),
                           layered::steer(objects, point, targets).at(0).seconds,
                           1e-12 * secondsSaidBy(command, folder));
            }
            const auto& [name, application] =
                objects.applications.entries[dice.index(objects.applications.entries.size())];
            const layered::Target& target = targets[dice.index(targets.size())];
            const int ranks = dice.pick({1, 2, 3, 4, 7, 9, 16, 64});
            const auto outcome =
                layered::evaluate(objects, application, point,
                                  layered::settingFor(objects, target.allocationOf(ranks)));
            command.insert(
                command.end(),
                {"implementation=" + name, fmt::format("ranks={}", ranks),
                 "machine=" + (target.machine.name.empty() ? "usual" : target.machine.name)});
            CHECK_NEAR(secondsSaidBy(command, folder),
                       outcome.whyNot.empty() ? outcome.seconds : -1, 1e-12 * outcome.seconds);
            compared += outcome.whyNot.empty() ? 1 : 0;
        }
        QVERIFY(compared > 15);
        CHECK_EQUAL(runProgram({"./m", "nonsense=1"}, folder.path()).status, 2);
    }

    void theExampleSteersItself() {
        const Scratch folder;
        copyExample(examplePath("layered"), folder.path());
        CHECK_EQUAL(
            runForerun(split("run workflow.yaml --pool pool.yaml --dir run", ' '), folder.path())
                .status,
            0);
        CHECK_CONTAINS(readFile(folder.path("sorted.txt")), "10 keys sorted by insertion\n");
        CHECK_CONTAINS(readFile(folder.path("sorted.txt")), "100000 keys sorted by radix");
    }
};

FORERUN_SUITE(CompiledModelsTest)

} // namespace forerun::test

#include "compiled_models_test.moc"
