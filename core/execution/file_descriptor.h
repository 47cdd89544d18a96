// An open file, pipe or socket that closes itself.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace forerun {

class FileDescriptor {
public:
    FileDescriptor() = default;
    /// Takes over `number`, which may be the -1 of a failed call.
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor() { close(); }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }
    void close();

    /// Appends what one `read` gives. False at the end, and where nothing can be read.
    bool readSome(std::string& text) const;
    std::string readAll() const;
    /// False, with `errno` set, unless all of it was written.
    bool writeAll(std::string_view text) const;

private:
    int number_ = -1;
};

/// The system's words for an `errno`.
std::string systemMessage(int error);

} // namespace forerun
