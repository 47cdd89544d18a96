// What the benchmarks share. Each prints a Markdown table, as docs/benchmarks.md holds them, and
// returns whether it met its targets.
#pragma once

#include "core/project/forecast.h"
#include "core/project/project.h"

#include "tests/support/files.h"
#include <chrono>

namespace forerun::benchmark {

bool advice();
bool assertions();
bool attaching();
bool contracts();
bool deadlines();
bool editing();
bool fftwPlans();
bool fitting();
bool ganttFrames();
bool layout();
bool loop();
bool makespans();
bool monitor();
bool opening();
bool performability();
bool profiling();
bool queues();
bool queuedPlans();
bool ranks();
bool reading();
bool responding();
bool reuseModels();
bool running();
bool sampling();
bool scheduling();
bool selecting();
bool steering();

/// The project of these files, with the parameter `tiles` set if it is not zero.
Project projectOf(const std::vector<std::filesystem::path>& files, int tiles = 0);
/// Throws if the validator objects to the plan.
std::shared_ptr<const Forecast> validForecast(const Project& project, const std::string& algorithm);

/// The real 1,738-task Montage run so many times side by side, as WfFormat text.
std::string montageCopies(int copies);

/// Of an MPI example, as it tells them itself: without the start of MPI. `point` has its arguments,
/// and last `nprocs`. `variable` is one for its environment.
double ownSecondsOf(const test::Scratch& folder, const std::string& variable,
                    const std::string& program, const Scope& point);

struct CommandCost {
    double seconds = 0;
    double peakBytes = 0; ///< It starts from that of this process.
};

/// Of the real command line. Throws if it fails.
CommandCost costOfForerun(std::vector<std::string> arguments);

template <class Action>
double secondsOf(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace forerun::benchmark
