// One attempt at a task, as `forerun-keeper attempt` carries it out.
//
// The keeper reads an encoded `AttemptSpec` from its standard input. It claims STEM.state, runs the
// command, keeps its output in STEM.log, and records samples and the end in STEM.state. It holds a
// lock on that file for as long as it lives, and does nothing if the attempt is claimed already. So
// an attempt runs at most once, however often it is launched. SIGTERM stops the command.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace forerun {

inline constexpr std::string_view stateSuffix = ".state";
inline constexpr std::string_view logSuffix = ".log";
/// The variable that every process of an attempt inherits, with the spec's `mark` as its value.
inline constexpr std::string_view markVariable = "FORERUN_ATTEMPT";

/// A state file opens with two lines of this length, for the start and the end. The second is blank
/// until then, so that a full disk still has room for it. Samples follow.
inline constexpr std::size_t stateLineBytes = 512;

/// Relative paths of `stem` and `workdir` count from the keeper's own folder.
struct AttemptSpec {
    std::string mark;
    std::filesystem::path stem; ///< Its folder is made if need be.
    std::filesystem::path workdir;
    std::string command;
    std::optional<double> timeLimit;
    std::vector<std::string> inputs; ///< From `workdir`, as are the outputs.
    std::vector<std::string> outputs;
    double samplingShare = 0.001; ///< Of one core, at most.
};

std::string encoded(const AttemptSpec& spec);
/// Nothing if it is cut off.
std::optional<AttemptSpec> decodedSpec(std::string_view bytes);

/// The keeper's exit status.
enum class KeeperExit : std::uint8_t {
    Succeeded = 0,
    Unsuccessful = 1,
    BadUsage = 2,
    ClaimedAlready = 3,
    CannotRecord = 4, ///< Nothing was run. Its standard error says why.
};

KeeperExit keepAttempt(const AttemptSpec& spec);

} // namespace forerun
