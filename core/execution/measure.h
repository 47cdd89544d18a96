// Runs one command and measures it, together with every process that it starts.
#pragma once

#include "core/base/cancellation.h"
#include "core/records/record.h"

#include <filesystem>

namespace forerun {

struct Launch {
    std::vector<std::string> arguments; ///< The first is the program, which PATH is searched for.
    std::filesystem::path folder = ".";
    std::optional<double> timeLimit;
};

/// Seconds and bytes, summed over the command's process tree.
struct RunFigures {
    Outcome outcome = Outcome::Unfinished;
    std::optional<int> exitCode; ///< 128 + N after signal N; absent if we stopped it.
    double time = 0;
    std::optional<double> cpuTime;
    std::optional<double> peakMemory;
    std::optional<double> readBytes; ///< Through system calls: from files, caches and pipes alike.
    std::optional<double> writtenBytes;
    std::optional<double> coreWait; ///< How long its threads were ready, but had no core.
    bool disturbed = false;         ///< Other load slowed it.
};

struct MeasuredRun {
    RunFigures figures;
    std::string outputTail; ///< The end of its standard error, or else of its output.

    /// Its last two lines as one, fit to be cited in a message.
    std::string lastWords() const;
};

/// The run ends when the command does. No process of it outlives this call, or the caller's death.
/// Safe on any thread. Throws `InputError` if the program cannot be started, and `Cancelled`.
MeasuredRun measureCommand(const Launch& launch, const Progress& progress = {});

} // namespace forerun
