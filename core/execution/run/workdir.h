// What Forerun keeps in a working folder, under .forerun: the lock that lets one run at a time hold
// it, and its runs or links to them.
#pragma once

#include "core/execution/file_descriptor.h"
#include "core/execution/run/run_folder.h"

namespace forerun {

/// Takes the working folder for `run`. Throws `InputError` if another has it, be that only through
/// tasks that have outlived their runner.
FileDescriptor holdWorkdir(const std::filesystem::path& workdir, const RunFolder& run);

/// A name in the working folder's list of runs that no other run has.
std::filesystem::path listedNameOf(const RunHeading& run);
/// Adds a run whose folder is elsewhere to that list.
void listRun(const RunHeading& run, const RunFolder& folder);

/// The runs that were launched on a working folder and still exist, the oldest first. A rehearsal
/// is among them only if it was given no folder of its own.
std::vector<std::filesystem::path> runsIn(const std::filesystem::path& workdir);

} // namespace forerun
