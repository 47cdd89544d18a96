// A file of each format, at any size.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace forerun::benchmark {

struct GrownFormat {
    std::string_view name;
    int usualCount = 0; ///< Of tasks, records, nodes or statements.
    /// What stands between « and » is repeated, with @i from 1 to the count @n. @p is the number
    /// before, @m the one after the count, @k one of twenty kinds, and @t a Unix time.
    std::string_view pattern;

    void write(const std::filesystem::path& file, int count) const;
};

std::span<const GrownFormat> grownFormats();

} // namespace forerun::benchmark
