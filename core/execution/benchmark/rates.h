// The short benchmark that tells how fast this computer's processor, memory and disk are.
#pragma once

#include "core/base/cancellation.h"
#include "core/pool/pool.h"

#include <filesystem>

namespace forerun {

/// Takes about two seconds, one core, at most 256 MiB of memory and 16 MiB in `folder`. Where it
/// cannot write there, the disk's rate is unknown, with a warning.
Rates measureRates(const std::filesystem::path& folder, Warnings& warnings,
                   const Progress& progress = {});

} // namespace forerun
