// The end of a task's log, as a terminal would leave it, but as plain text.
#pragma once

#include <QString>

#include <filesystem>
#include <optional>

namespace forerun {

struct LogTail {
    static constexpr std::size_t mostBytes = std::size_t{64} << 10U;

    QString text;
    std::uintmax_t skippedBytes = 0; ///< Before it.
};

/// Nothing if there is no such file, or it cannot be read.
std::optional<LogTail> tailOf(const std::filesystem::path& log);

} // namespace forerun
