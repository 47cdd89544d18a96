// Time and memory of every reader, at a usual size and at ten times that.
#include "core/base/units.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/grown_files.h"

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

CommandCost costOfInspecting(const GrownFormat& format, int count) {
    const test::Scratch scratch;
    format.write(scratch.path("input"), count);
    CommandCost least = costOfForerun({"inspect", scratch.path("input")});
    least.seconds =
        std::min(least.seconds, costOfForerun({"inspect", scratch.path("input")}).seconds);
    return least;
}

} // namespace

bool reading() {
    constexpr double mostGrowth = 20; // A larger file falls out of the caches; a square gives 100.
    fmt::print("| Format | Entries | Time | Memory | Ten times as many | Memory | Growth of time "
               "|\n|---|--:|--:|--:|--:|--:|--:|\n");
    bool met = true;
    for (const GrownFormat& format : grownFormats()) {
        try {
            const CommandCost usual = costOfInspecting(format, format.usualCount);
            const CommandCost large = costOfInspecting(format, 10 * format.usualCount);
            const double growth = large.seconds / usual.seconds;
            fmt::print("| {} | {} | {} | {} | {} | {} | {:.1f} |\n", format.name, format.usualCount,
                       formatDuration(usual.seconds), formatBytes(usual.peakBytes),
                       formatDuration(large.seconds), formatBytes(large.peakBytes), growth);
            met = met && growth <= mostGrowth && large.peakBytes <= 10 * usual.peakBytes;
        } catch (const std::runtime_error& error) {
            fmt::print("| {} | {} |\n", format.name, error.what());
            met = false;
        }
    }
    return met;
}

} // namespace forerun::benchmark
