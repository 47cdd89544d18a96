// Bounds on queue waits, on real logs.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/records/queues/queue_replay.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "tests/support/job_logs.h"
#include "tests/support/process.h"

namespace forerun::benchmark {

namespace {

struct Baseline {
    const char* log;
    double loss; ///< Of the pooled binomial bound, as the data's notes give it.
};

constexpr std::array baselines{Baseline{"KTH-SP2-1996", 8'634}, Baseline{"HPC2N-2002-head", 7'280},
                               Baseline{"MetaCentrum-wagap-2013", 24'316}};

bool boundsHold() {
    fmt::print("| Log | Jobs | With a bound | Within it | Pinball loss | Against the baseline "
               "|\n|---|--:|--:|--:|--:|--:|\n");
    bool met = true;
    double product = 1;
    for (const auto& [name, loss] : baselines) {
        const QueueLog log = queueLogOf(
            projectOf({test::dataPath(fmt::format("queues/{}.swf", name))}).records.values());
        QueueReplay replay(log);
        replay.playToPresent();
        BoundScore score;
        for (std::size_t index = 0; const QueuedJob& job : log.jobs) {
            score.add(job.wait, replay.bounds()[index++]);
        }
        const double bounded =
            static_cast<double>(score.bounded) / static_cast<double>(score.waits);
        fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {:.0f} s | {:.2f} |\n", name, score.waits,
                   100 * bounded, 100 * *score.coverage(), *score.loss(), *score.loss() / loss);
        met = met && bounded >= 0.97 && score.coverage() >= 0.945;
        product *= *score.loss() / loss;
    }
    fmt::print("\nGeometric mean: {:.2f}\n", std::cbrt(product));
    return met && std::cbrt(product) <= 0.75;
}

} // namespace

bool queues() {
    const bool holds = boundsHold();
    const test::Scratch scratch;
    scratch.write("million.swf", test::swfOf(test::randomJobs(1, 1'000'000)));
    int status = 0;
    const double seconds = secondsOf([&] {
        status = test::runForerun({"queue", "million.swf", "--backtest", "--json"}, scratch.path())
                     .status;
    });
    fmt::print("\nA million jobs, from the file to JSON: {:.1f} s\n", seconds);
    return holds && status == 0 && seconds <= 10;
}

} // namespace forerun::benchmark
