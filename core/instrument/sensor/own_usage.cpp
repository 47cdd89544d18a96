#include "core/instrument/sensor/own_usage.h"

#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

namespace forerun::sensor {
namespace {

using FirstNumbers = std::array<std::uint64_t, 2>;

std::optional<FirstNumbers> firstNumbersIn(int folder, const char* name) {
    const int file = ::openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return std::nullopt;
    }
    std::array<char, 128> bytes{};
    const ssize_t size = ::read(file, bytes.data(), bytes.size());
    ::close(file);
    std::string_view text(bytes.data(), size > 0 ? size : 0);
    FirstNumbers numbers{};
    for (std::uint64_t& number : numbers) {
        const std::size_t start = text.find_first_of("0123456789");
        if (start == std::string_view::npos) {
            return std::nullopt;
        }
        text = {std::from_chars(text.begin() + start, text.end(), number).ptr, text.end()};
    }
    return numbers;
}

std::optional<double> coreWaitOf(int threads, const char* name) {
    const int thread = name[0] == '.' ? -1 : ::openat(threads, name, O_PATH | O_CLOEXEC);
    if (thread < 0) {
        return std::nullopt;
    }
    const auto nanoseconds = firstNumbersIn(thread, "schedstat");
    ::close(thread);
    return nanoseconds ? std::optional(static_cast<double>(nanoseconds->back()) / 1e9)
                       : std::nullopt;
}

} // namespace

// `opendir` would take 32 KiB from the heap, which the assertions would count as the program's.
std::optional<double> ownCoreWait() {
    const int threads = ::open("/proc/self/task", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (threads < 0) {
        return std::nullopt;
    }
    std::optional<double> seconds;
    alignas(dirent64) std::array<char, 2048> entries{};
    for (ssize_t size = 0; (size = ::getdents64(threads, entries.data(), entries.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
            if (const auto wait = coreWaitOf(threads, entry->d_name)) {
                seconds = seconds.value_or(0) + *wait;
            }
            at += entry->d_reclen;
        }
    }
    ::close(threads);
    return seconds;
}

std::optional<double> ownIoBytes() {
    const auto bytes = firstNumbersIn(AT_FDCWD, "/proc/self/io");
    return bytes ? std::optional(static_cast<double>(bytes->front() + bytes->back()))
                 : std::nullopt;
}

} // namespace forerun::sensor
