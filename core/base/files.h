// Whole-file reading and all-or-nothing writing. Failures are `InputError`s that name the file.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace forerun {

inline constexpr std::size_t largestFile = std::size_t{2} << 30U;

std::string readFile(const std::filesystem::path& path);

/// Lets `fill` write a scratch file, then puts it in the place of `path` in one step, so that a
/// crash leaves the old file or the new one. Permissions and symbolic links are kept.
void replaceFile(const std::filesystem::path& path,
                 const std::function<void(const std::filesystem::path& scratch)>& fill);

/// `replaceFile` for text. Pipes and devices are written to, not replaced.
void writeFile(const std::filesystem::path& path, std::string_view content);

/// Absolute, without `.`, `..` or a trailing slash.
std::filesystem::path absolutePath(const std::filesystem::path& path);

} // namespace forerun
