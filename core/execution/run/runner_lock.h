// The file whose lock says that a run has a runner. It holds the runner's pid, and below that why
// it gave up. Its size is fixed, so that a full disk has room for both.
#pragma once

#include "core/execution/file_descriptor.h"
#include "core/execution/run/run_folder.h"

namespace forerun {

inline constexpr std::string_view runnerName = "forerun-runner";
/// The runner inherits its two locks under these descriptors.
inline constexpr int runnerLockNumber = 3;
inline constexpr int workdirLockNumber = 4;

struct RunnerNote {
    bool lives = false;
    std::optional<int> pid;
    std::string reason;
};

RunnerNote readRunnerNote(const RunFolder& folder);
bool writeRunnerNote(const FileDescriptor& lock, std::optional<int> pid,
                     std::string_view reason = {});

} // namespace forerun
