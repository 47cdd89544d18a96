// The files that an attempt declares, as its keeper sees them.
#pragma once

#include "core/execution/keeper/attempt.h"

#include <chrono>

namespace forerun {

/// A folder counts with all that is in it. Unknown without files, or if one is absent.
std::optional<double> bytesOfFiles(const std::filesystem::path& workdir,
                                   const std::vector<std::string>& files);

/// Tells the outputs that the command made from those that an earlier one left, and deletes none.
class OutputCheck {
public:
    /// Just before the command. It makes the folders that the outputs lie in.
    explicit OutputCheck(const AttemptSpec& spec);

    /// The position of the first that is absent, or is an untouched file.
    std::optional<std::size_t> firstNotMade() const;

private:
    /// When a plain file last changed in any way, since the epoch.
    using Stamp = std::optional<std::chrono::nanoseconds>;

    static Stamp stampOf(const std::filesystem::path& path);

    const AttemptSpec& spec_;
    std::vector<Stamp> before_;
};

} // namespace forerun
