#include "core/execution/benchmark/ping_pong.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/execution/demo/examples.h"
#include "core/execution/measure.h"
#include "core/execution/sensors.h"
#include "core/pool/pool.h"

namespace forerun {

std::optional<Supply> measuredMessages(const Progress& progress) {
    constexpr double patience = 10;
    const std::filesystem::path program = sensorLibraryFolder() / "forerun-pingpong";
    // The example's launcher keeps mpirun off the network.
    const std::filesystem::path launcher = examplesFolder() / "cg/launch";
    if (std::error_code no;
        !exists(program, no) || !exists(launcher, no) || thisComputer().totalCores() < 2) {
        return std::nullopt;
    }
    const MeasuredRun run = measureCommand(
        {{"sh", "-c", R"(exec "$0" 2 "$1" 2>/dev/null)", launcher, program}, ".", patience},
        progress);
    const std::vector<std::string> words = split(trim(run.outputTail), ' ');
    const Supply supply{parseNumber(words.front()).value_or(0),
                        parseNumber(words.back()).value_or(0)};
    // Ranks that had to take turns on a core tell nothing of the machine.
    constexpr double longestLatency = 1e-4;
    return run.figures.outcome == Outcome::Succeeded && supply.latency > 0 &&
                   supply.latency < longestLatency && supply.bandwidth > 0
               ? std::optional(supply)
               : std::nullopt;
}

} // namespace forerun
