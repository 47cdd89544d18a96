// A run's journal: an entry on each line, only ever added to. docs/run-folders.md has the format.
#pragma once

#include "core/execution/file_descriptor.h"
#include "core/execution/run/history.h"

namespace forerun {

/// Adds the entries from byte `from` on to `history`, and returns the byte after the last whole
/// one. Throws `InputError` for damage anywhere but in the last line.
std::size_t replayJournal(const std::filesystem::path& file, std::size_t from, RunHistory& history);

/// For the runner alone. All of it throws `InputError`.
class JournalWriter {
public:
    /// Drops what follows the first `wholeBytes`: a record that was cut off.
    JournalWriter(std::filesystem::path file, std::size_t wholeBytes);

    void add(JournalEntry entry);
    /// Lets readers see what was added.
    void flush();
    /// Also waits for the disk.
    void sync();

private:
    [[noreturn]] void fail(int error) const;

    std::filesystem::path path_;
    FileDescriptor file_;
    std::size_t bytes_;
    std::string pending_;
};

} // namespace forerun
