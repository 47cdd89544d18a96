#include "core/execution/file_descriptor.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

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

std::string systemMessage(int error) {
    return std::generic_category().message(error);
}

} // namespace forerun
