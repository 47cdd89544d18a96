// The small program that stands between Forerun and a measured command.
//
// It is a process of its own for three reasons. The kernel counts the memory of the process that
// forks a command towards that command's peak. Orphans are handed to it, so the command's tree is
// exactly its descendants. And it can clear up after a caller that was killed.
//
//     forerun-keeper SECONDS|none FOLDER PROGRAM [ARGUMENT...]
//
// It stops the command when its standard input ends. To its standard output it writes a
// `KeeperReport`, and then the tail of the command's output.
//
//     forerun-keeper attempt < SPEC
//
// This one needs no caller; see attempt.h.
#pragma once

#include "core/execution/measure.h"

#include <type_traits>

namespace forerun {

inline constexpr std::string_view keeperName = "forerun-keeper";

/// Sent as it lies in memory: both ends are of one build, on one machine.
struct KeeperReport {
    int startError = 0; ///< The `errno` of a command that could not be started.
    RunFigures figures;
};
static_assert(std::is_trivially_copyable_v<KeeperReport>);

std::vector<std::string> keeperArguments(const std::filesystem::path& keeper, const Launch& launch);

/// The whole program. Returns its exit status.
int runKeeper(const std::vector<std::string>& arguments);

} // namespace forerun
