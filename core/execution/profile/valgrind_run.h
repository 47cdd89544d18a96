// One run of a command under the Valgrind tool.
#pragma once

#include "core/base/diagnostic.h"
#include "core/execution/measure.h"

#include <span>

namespace forerun::reuse {

bool hasValgrindTool();

/// Throws `InputError` unless Valgrind, the tool and the program are there. Warns of a script.
void checkProfilable(const Launch& launch, Warnings& warnings);

/// Changes with the command, the lines and the files that it names, after which old counts are
/// stale.
std::string fingerprintOf(const Launch& launch, std::span<const int> lineSizes);

/// Leaves the counts in `folder`, or without `lineSizes` only its messages. Throws `InputError`
/// unless the command succeeds, and `Cancelled`.
void runUnderTool(const Launch& launch, std::span<const int> lineSizes,
                  const std::filesystem::path& folder, const Progress& progress);

} // namespace forerun::reuse
