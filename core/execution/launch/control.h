// Starts, resumes and cancels runs. Each call returns at once, and leaves the work to a detached
// `forerun-runner`. All throw `InputError`.
#pragma once

#include "core/execution/run/run_files.h"
#include "core/execution/run/workdir.h"

namespace forerun {

/// Makes the folder and starts the runner, and returns the folder's absolute path. Without a
/// `folder` it takes a new one in WORKDIR/.forerun/runs. If it is refused, as when another run
/// holds the working folder, it leaves nothing behind. A rehearsal holds no working folder.
std::filesystem::path launchRun(PreparedRun run, const std::filesystem::path& folder = {});

/// Refused while the run has a runner. A finished run is left alone. After a failed or cancelled
/// one, its unfinished tasks are tried again.
void resumeRun(const std::filesystem::path& folder);

/// An interrupted run gets a runner to do it. One that has ended is left alone.
void cancelRun(const std::filesystem::path& folder);

} // namespace forerun
