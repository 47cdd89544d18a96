#include "core/base/files.h"

#include "core/base/diagnostic.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <random>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace forerun {
namespace fs = std::filesystem;
namespace {

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

[[noreturn]] void failReading(const fs::path& path) {
    const int cause = errno;
    throw InputError(
        {path.string()}, fmt::format("cannot read it: {}", std::generic_category().message(cause)),
        cause == EISDIR ? "name a file inside the folder" : "check the path and its permissions");
}

[[noreturn]] void failWriting(const fs::path& path) {
    const int cause = errno;
    throw InputError({path.string()},
                     fmt::format("cannot write it: {}", std::generic_category().message(cause)),
                     "choose a file in a folder that exists, is writable and has space");
}

bool writeAll(const fs::path& path, std::string_view content) {
    const Descriptor file(path, O_WRONLY);
    while (file.isOpen() && !content.empty()) {
        const ssize_t written = ::write(file.number(), content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return file.isOpen();
}

bool flushToDisk(const fs::path& path) {
    const Descriptor file(path, O_RDONLY);
    return file.isOpen() && ::fsync(file.number()) == 0;
}

// Creates the scratch file with the permissions of the file that it will replace.
bool createScratch(const fs::path& scratch, const fs::path& target) {
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    if (replaces && ::access(target.c_str(), W_OK) != 0) {
        return false;
    }
    const Descriptor file(scratch, O_WRONLY | O_CREAT | O_EXCL);
    if (file.isOpen() && replaces) {
        ::fchmod(file.number(), old.st_mode & ALLPERMS); // Some file systems have no modes.
    }
    return file.isOpen();
}

} // namespace

std::string readFile(const fs::path& path) {
    const Descriptor file(path, O_RDONLY);
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) {
        failReading(path);
    }
    const auto expected = static_cast<std::size_t>(status.st_size);
    std::string content;
    content.reserve(expected <= largestFile ? expected : 0);
    std::array<char, 1U << 16U> buffer{};
    while (std::max(expected, content.size()) <= largestFile) {
        const ssize_t count = ::read(file.number(), buffer.data(), buffer.size());
        if (count == 0) {
            return content;
        }
        if (count < 0 && errno != EINTR) {
            failReading(path);
        }
        content.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    throw InputError({path.string()},
                     fmt::format("the file is larger than {}", formatMemory(largestFile)),
                     "check that it is the right file, or split it");
}

void replaceFile(const fs::path& path, const std::function<void(const fs::path&)>& fill) {
    std::error_code ignored;
    const fs::path resolved = fs::canonical(path, ignored);
    const fs::path target = resolved.empty() ? absolutePath(path) : resolved;
    const fs::path scratch =
        target.parent_path() / fmt::format(".forerun-{:08x}.tmp", std::random_device()());
    if (!createScratch(scratch, target)) {
        failWriting(path);
    }
    try {
        fill(scratch);
        if (!flushToDisk(scratch) || ::rename(scratch.c_str(), target.c_str()) != 0) {
            failWriting(path);
        }
    } catch (...) {
        fs::remove(scratch, ignored);
        throw;
    }
    flushToDisk(target.parent_path()); // Makes the rename last; the content is whole either way.
}

void writeFile(const fs::path& path, std::string_view content) {
    const auto fill = [&](const fs::path& file) {
        if (!writeAll(file, content)) {
            failWriting(path);
        }
    };
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {
        fill(path);
    } else {
        replaceFile(path, fill);
    }
}

fs::path absolutePath(const fs::path& path) {
    const fs::path normal = fs::absolute(path.empty() ? "." : path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

} // namespace forerun
