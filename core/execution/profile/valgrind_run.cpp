#include "core/execution/profile/valgrind_run.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/program_file.h"
#include "core/execution/sensors.h"

#include <fmt/format.h>

#include <fcntl.h>

namespace forerun::reuse {
namespace {

namespace fs = std::filesystem;

/// Valgrind's own messages, of all the processes.
std::string messagesIn(const fs::path& folder) {
    std::string text;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".log") {
            text += openDescriptor(entry.path(), O_RDONLY).readAt(0, 1 << 16);
        }
    }
    return text;
}

InputError failureOf(const Launch& launch, const MeasuredRun& run, const std::string& messages) {
    constexpr int illegalInstruction = 128 + 4;
    const Location program{launch.arguments.front()};
    if (run.figures.outcome == Outcome::TimedOut) {
        return {program, "it reached the time limit of " + formatDuration(*launch.timeLimit),
                "it runs about 30 times slower while it is profiled, so choose smaller sizes"};
    }
    if (messages.find("unhandled instruction") != std::string::npos ||
        run.figures.exitCode == illegalInstruction) {
        return {program, "it has an instruction that Valgrind cannot run, as those of AVX-512",
                "build it with -march=x86-64-v3 in the place of -march=native"};
    }
    const std::string words = run.lastWords();
    return {program,
            fmt::format("it ended with status {}{}", run.figures.exitCode.value_or(-1),
                        words.empty() ? "" : ": " + words),
            "see that it runs at that size without Forerun"};
}

} // namespace

bool hasValgrindTool() {
    std::error_code no;
    return programFile("valgrind") && exists(sensorLibraryFolder() / "forerun-amd64-linux", no);
}

void checkProfilable(const Launch& launch, Warnings& warnings) {
    if (!hasValgrindTool()) {
        throw InputError({}, "profiling needs Valgrind on x86-64",
                         "install the package valgrind, and build Forerun again");
    }
    const std::string& name = launch.arguments.front();
    const auto file = programFile(name, launch.folder);
    if (!file) {
        throw InputError({name}, "there is no such program",
                         "check its name, and write ./ before one in this folder");
    }
    if (openDescriptor(*file, O_RDONLY).readAt(0, 2) == "#!") {
        warnings.push_back(warning(
            {name}, "this is a script, so the model is of its interpreter and all that it starts",
            "if it only starts a binary, profile that instead"));
    }
}

std::string fingerprintOf(const Launch& launch, std::span<const int> lineSizes) {
    std::string text =
        fmt::format("{} {}", fmt::join(lineSizes, ","), fs::absolute(launch.folder).string());
    for (const std::string& word : launch.arguments) {
        text += '\0' + word;
        // Any word may be a program, as after `mpirun`, or a script or an input.
        for (const std::string& part : split(word, ' ')) {
            const fs::path file = programFile(part, launch.folder).value_or(launch.folder / part);
            if (std::error_code no; is_regular_file(file, no)) {
                text += std::to_string(last_write_time(file, no).time_since_epoch().count());
            }
        }
    }
    return fmt::format("{:016x}", std::hash<std::string>()(text));
}

void runUnderTool(const Launch& launch, std::span<const int> lineSizes, const fs::path& folder,
                  const Progress& progress) {
    std::string logs;
    for (const char c : folder.string()) {
        logs.append(c == '%' ? 2 : 1, c);
    }
    // Valgrind runs one thread at a time, so one that spins would hold up the rest.
    Launch tool{{"env", "VALGRIND_LIB=" + sensorLibraryFolder().string(), "OMP_WAIT_POLICY=passive",
                 "valgrind", "--tool=forerun", "--command-line-only=yes", "--trace-children=yes",
                 "--vgdb=no", "--log-file=" + logs + "/%p.log", "--into=" + folder.string()},
                launch.folder,
                launch.timeLimit};
    for (const int bytes : lineSizes) {
        tool.arguments.push_back(fmt::format("--line={}", bytes));
    }
    tool.arguments.emplace_back("--");
    std::ranges::copy(launch.arguments, std::back_inserter(tool.arguments));
    const MeasuredRun run = measureCommand(tool, progress);
    if (run.figures.outcome != Outcome::Succeeded) {
        throw failureOf(launch, run, messagesIn(folder));
    }
}

} // namespace forerun::reuse
