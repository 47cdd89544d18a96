#include "core/execution/file_descriptor.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace forerun {

void FileDescriptor::close() {
    if (isOpen()) {
        ::close(std::exchange(number_, -1));
    }
}

bool FileDescriptor::readSome(std::string& text) const {
    std::array<char, 1U << 16U> buffer; // Clearing it would cost more than most reads.
    const ssize_t count = ::read(number_, buffer.data(), buffer.size());
    text.append(buffer.data(), std::max<ssize_t>(count, 0));
    return count > 0 || (count < 0 && errno == EINTR);
}

std::string FileDescriptor::readAll() const {
    std::string text;
    while (readSome(text)) {
    }
    return text;
}

bool FileDescriptor::writeAll(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t written = ::write(number_, text.data(), text.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        text.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

bool FileDescriptor::writeAt(std::size_t offset, std::string_view text) const {
    return ::lseek(number_, static_cast<off_t>(offset), SEEK_SET) >= 0 && writeAll(text);
}

std::string FileDescriptor::readAt(std::size_t offset, std::size_t most) const {
    std::string text(most, '\0');
    std::size_t filled = 0;
    while (filled < most) {
        const ssize_t count = ::pread(number_, text.data() + filled, most - filled,
                                      static_cast<off_t>(offset + filled));
        if (count == 0 || (count < 0 && errno != EINTR)) {
            break;
        }
        filled += std::max<ssize_t>(count, 0);
    }
    text.resize(filled);
    return text;
}

std::size_t FileDescriptor::size() const {
    struct stat status{};
    return ::fstat(number_, &status) == 0 ? status.st_size : 0;
}

// Unlike flock(2), these locks can be tested without being taken, and unlike plain record locks
// they pass to a child. They work on NFS.
bool FileDescriptor::tryLock() const {
    flock whole{.l_type = F_WRLCK};
    return ::fcntl(number_, F_OFD_SETLK, &whole) == 0;
}

bool FileDescriptor::isLockedByAnother() const {
    flock whole{.l_type = F_RDLCK};
    return ::fcntl(number_, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

Pipe makePipe() {
    std::array<int, 2> ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {};
    }
    return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

FileDescriptor openDescriptor(const std::filesystem::path& path, int flags) {
    return FileDescriptor(::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

std::string systemMessage(int error) {
    return std::generic_category().message(error);
}

} // namespace forerun
