// What the window knows of another engine's run besides its log.
#pragma once

#include "core/base/cancellation.h"
#include "core/project/project.h"

#include <filesystem>

namespace forerun {

struct Run;

struct LogTerms {
    Project project; ///< It promises the times.
    std::optional<std::size_t> total;

    /// Throws `InputError`.
    Run attachTo(const std::filesystem::path& place, const Progress& progress) const;
};

} // namespace forerun
