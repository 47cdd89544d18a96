// Layered models: how well a program steers itself, and how well the MPI examples are predicted.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/benchmark/calibration.h"
#include "core/execution/demo/examples.h"
#include "core/models/layered/layered_model.h"
#include "core/models/symbolic/runs.h"
#include "core/project/open.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/annotated.h"
#include "tests/support/kernels.h"

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

bool choosesWell() {
    const test::Scratch folder;
    copyExample(test::examplePath("layered"), folder.path());
    test::runForerun(split("run workflow.yaml --pool pool.yaml --dir run", ' '), folder.path());
    std::vector<std::string> command{"./sort", "--judge"};
    for (int step = 0; step < 40; ++step) {
        command.push_back(exactNumber(std::round(3 * std::pow(1.38, step))));
    }
    std::vector<double> losses;
    double slowest = 0;
    std::map<std::string, int> chosen;
    for (const std::string& line :
         split(trim(test::runProgram(command, folder.path()).out), '\n')) {
        const std::vector<std::string> words = split(line, ' ');
        ++chosen[words.at(4)];
        losses.push_back(std::stod(words.at(6)));
        slowest = std::max(slowest, std::stod(words.at(12)));
    }
    const auto good = std::ranges::count_if(losses, [](double loss) { return loss <= 1.05; });
    fmt::print("Within 5% of the best at {} of {} sizes, and at worst {:.2f} times it. A decision "
               "takes at most {:.2f} µs.\n",
               good, losses.size(), std::ranges::max(losses), slowest);
    for (const auto& [method, count] : chosen) {
        fmt::print("{} {}\n", method, count);
    }
    return 10 * good >= 9 * std::ssize(losses) && slowest < 10;
}

struct TimedCase {
    Scope point;
    int ranks = 1;
    std::vector<double> seconds;
};

// The first case of a program gives the stretch for its others. Rounds go through all, as the speed
// drifts.
bool predictsExample(const std::string& name, std::vector<TimedCase> cases, const Machine& here) {
    const test::Scratch folder;
    test::compileExample(folder, name);
    for (int round = 0; round < 5; ++round) {
        for (auto& [point, ranks, seconds] : cases) {
            Scope withRanks = point;
            withRanks.set("nprocs", ranks);
            seconds.push_back(ownSecondsOf(folder, "FORERUN_MA=", "./" + name, withRanks));
        }
    }
    Warnings ignored;
    const ModelPointer model =
        openFile(folder.path(name + ".pace"), ignored).project.models->begin()->second.model;
    std::optional<double> stretch;
    bool met = true;
    for (const auto& [point, ranks, seconds] : cases) {
        const layered::Outcome outcome =
            dynamic_cast<const LayeredModel&>(*model).quickest(point, {here, 1, ranks}).second;
        const double measured = rangeOf(seconds).median;
        stretch = stretch.value_or(measured / outcome.seconds);
        fmt::print(
            "| {} {} | {} | {:.2f} s | {:+.0f}% | {:+.0f}% |\n", name, symbolic::describe(point),
            ranks, measured, 100 * ((outcome.seconds / measured) - 1),
            100 * (((outcome.seconds + ((*stretch - 1) * outcome.split[0])) / measured) - 1));
        met = met && std::abs((outcome.seconds / measured) - 1) <= 0.2;
    }
    return met;
}

} // namespace

bool steering() {
    const bool isWise = choosesWell();
    const Machine here{.processor = calibratedProcessor(), .cores = 2};
    const auto cg = [](double na, double nonzer, double niter) {
        return Scope{{"na", na}, {"nonzer", nonzer}, {"niter", niter}};
    };
    const auto adi = [](double size, double niter) {
        return Scope{{"problem_size", size}, {"niter", niter}};
    };
    fmt::print("\n| Program | Ranks | Measured | From `calibrate` alone | With the first run's "
               "`stretch` |\n|---|--:|--:|--:|--:|\n");
    const bool first = predictsExample("cg",
                                       {{cg(30000, 11, 3)},
                                        {cg(14000, 11, 8)},
                                        {cg(14000, 11, 8), 2},
                                        {cg(75000, 13, 2)},
                                        {cg(75000, 13, 2), 2}},
                                       here);
    return predictsExample("adi", {{adi(100, 60)}, {adi(64, 250)}, {adi(162, 15)}}, here) &&
           first && isWise;
}

} // namespace forerun::benchmark
