// Modeling assertions: how true the examples are, and what annotations and models cost.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/benchmark/calibration.h"
#include "core/models/allocation_scope.h"
#include "core/models/symbolic/runs.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/annotated.h"
#include "tests/support/builders.h"
#include "tests/support/kernels.h"
#include <QJsonArray>
#include <QJsonObject>

namespace forerun::benchmark {
namespace {

struct AnnotatedExample {
    std::string name;
    std::string otherSizes;
    std::string ranks;
    std::vector<Scope> timed;

    ModelPointer model() const {
        return test::contentsFrom(readFile(test::examplePath(fmt::format("{0}/{0}.model", name))))
            .models.begin()
            ->second.model;
    }
};

const std::vector<AnnotatedExample> annotatedExamples{
    {"cg",
     "20011 9 1",
     "1,2,4,8,16",
     {{{"na", 14000}, {"nonzer", 11}, {"niter", 15}, {"nprocs", 1}},
      {{"na", 75000}, {"nonzer", 13}, {"niter", 3}, {"nprocs", 2}}}},
    {"adi",
     "101 2",
     "1,4,9,16",
     {{{"problem_size", 36}, {"niter", 2000}, {"nprocs", 1}},
      {{"problem_size", 162}, {"niter", 20}, {"nprocs", 1}}}}};

bool holdAtOtherSizes() {
    fmt::print("| Program and sizes | Ranks | Assertions that fail | Flops | Memory | Messages | "
               "Bytes | Loads | Stores |\n|---|---|--:|--:|--:|--:|--:|--:|--:|\n");
    bool met = true;
    for (const AnnotatedExample& example : annotatedExamples) {
        const test::Scratch folder;
        test::compileExample(folder, example.name);
        // One at a time, since a command of the tests has a time limit.
        for (const std::string& ranks : split(example.ranks, ',')) {
            test::validate(folder, fmt::format("--keep traces -- ./launch {} ./{} {}", ranks,
                                               example.name, example.otherSizes));
        }
        const QJsonObject answer = test::validate(folder, "traces").json();
        fmt::print("| {} {} | {} | {} of {} |", example.name, example.otherSizes, example.ranks,
                   answer["failed"].toInt(), answer["assertions"].toArray().size());
        met = met && answer["failed"] == 0 &&
              answer["runs"].toArray().size() == std::ssize(split(example.ranks, ','));
        for (const auto& [amount, target] : {std::pair("flops", 0.02),
                                             {"memory", 0.05},
                                             {"messages", 0},
                                             {"message_bytes", 0},
                                             {"loads", 1},
                                             {"stores", 1}}) {
            const double error =
                test::verdictIn(answer, QString::fromStdString(example.name), amount)["error"]
                    .toDouble(NAN);
            fmt::print(" {:+.2f}% |", 100 * error);
            met = met && std::abs(error) <= target;
        }
        fmt::print("\n");
    }
    return met;
}

// The machine's speed drifts, so each round has all three, and the median of its ratios counts.
bool costLittle() {
    constexpr int rounds = 21;
    const Machine here{.processor = calibratedProcessor(), .cores = 2};
    fmt::print("\n| Program | Without annotations | Switched off | Recording | Predicted over "
               "measured |\n|---|--:|--:|--:|--:|\n");
    bool met = true;
    for (const AnnotatedExample& example : annotatedExamples) {
        const test::Scratch folder;
        test::compileExample(folder, example.name);
        test::runInShell(
            folder,
            test::withLibraries(
                example.name == "cg"
                    ? R"(mpicc -O2 -g -DFORERUN_MA_OFF -I"$FORERUN_LIB/include" cg.c -o plain -lm)"
                    : R"(mpifort -O2 -g "$FORERUN_LIB/include/forerun/ma_off.f90" adi.f90 -o plain)"));
        for (const Scope& point : example.timed) {
            std::array<std::vector<double>, 3> samples;
            for (int round = 0; round < rounds; ++round) {
                const double off = ownSecondsOf(folder, "FORERUN_MA=", "./" + example.name, point);
                const double plain = ownSecondsOf(folder, "FORERUN_MA=", "./plain", point);
                samples[0].push_back(plain);
                samples[1].push_back(off / plain);
                samples[2].push_back(
                    ownSecondsOf(folder, "FORERUN_MA=traces", "./" + example.name, point) / plain);
            }
            const ModelPointer model = example.model();
            const double plain = rangeOf(samples[0]).median;
            fmt::print("| {} {} | {:.2f} s | {:+.1f}% | {:+.1f}% | {:.2f} |\n", example.name,
                       symbolic::describe(point), plain, 100 * (rangeOf(samples[1]).median - 1),
                       100 * (rangeOf(samples[2]).median - 1),
                       model->predict(point, allocationAsked(*model, point, here)).time->mean() /
                           plain);
            met = met && rangeOf(samples[2]).median < 1.02;
        }
    }
    return met;
}

bool evaluateQuickly() {
    constexpr int calls = 100'000;
    bool met = true;
    for (const AnnotatedExample& example : annotatedExamples) {
        const ModelPointer model = example.model();
        const double seconds = secondsOf([&] {
            for (int call = 0; call < calls; ++call) {
                met = met && model->predict(example.timed.front(), {}).time;
            }
        });
        fmt::print("\nA prediction of {}: {:.1f} µs\n", example.name, 1e6 * seconds / calls);
        met = met && seconds / calls < 10e-6;
    }
    return met;
}

} // namespace

double ownSecondsOf(const test::Scratch& folder, const std::string& variable,
                    const std::string& program, const Scope& point) {
    std::vector<std::string> command{"env", variable, "./launch",
                                     exactNumber(*point.find("nprocs")), program};
    for (const auto& [name, value] : std::span(point.entries()).first(point.entries().size() - 1)) {
        command.push_back(exactNumber(value));
    }
    const std::string said = test::runProgram(command, folder.path()).out;
    const std::string upToUnit = said.substr(0, said.find(" s: right"));
    return std::stod(upToUnit.substr(upToUnit.rfind(' ')));
}

bool assertions() {
    const bool isQuick = evaluateQuickly();
    const bool hold = holdAtOtherSizes();
    return costLittle() && hold && isQuick;
}

} // namespace forerun::benchmark
