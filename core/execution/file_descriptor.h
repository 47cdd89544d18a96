// An open file, pipe or socket that closes itself.
#pragma once

#include <filesystem>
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
    /// The same, at that position.
    bool writeAt(std::size_t offset, std::string_view text) const;
    /// Up to `most` bytes from that position.
    std::string readAt(std::size_t offset, std::size_t most) const;
    std::size_t size() const;

    /// Locks the file for as long as any process has this opening of it. False, with `errno` set,
    /// if it cannot; `EAGAIN` says that another holds it.
    bool tryLock() const;
    bool isLockedByAnother() const;

private:
    int number_ = -1;
};

/// Neither is open if it could not be made.
struct Pipe {
    FileDescriptor readEnd;
    FileDescriptor writeEnd;
};

Pipe makePipe();
/// With the flags of open(2). What it creates is private to its owner.
FileDescriptor openDescriptor(const std::filesystem::path& path, int flags);

/// The system's words for an `errno`.
std::string systemMessage(int error);

} // namespace forerun
