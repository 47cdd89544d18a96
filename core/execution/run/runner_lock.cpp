#include "core/execution/run/runner_lock.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <fcntl.h>

namespace forerun {
namespace {

constexpr std::size_t noteBytes = 2048;

} // namespace

RunnerNote readRunnerNote(const RunFolder& folder) {
    const FileDescriptor lock = openDescriptor(folder.runnerLock(), O_RDONLY);
    RunnerNote note{lock.isLockedByAnother()};
    const std::vector<std::string> lines = split(lock.readAt(0, noteBytes), '\n');
    if (const auto pid = parseNumber(lines.front()); pid && note.lives) {
        note.pid = static_cast<int>(*pid);
    }
    note.reason = lines.size() > 1 ? trim(lines[1]) : "";
    return note;
}

bool writeRunnerNote(const FileDescriptor& lock, std::optional<int> pid, std::string_view reason) {
    std::string text = fmt::format("{}\n{}", pid ? std::to_string(*pid) : "", reason);
    text.resize(noteBytes - 1, ' ');
    return lock.writeAt(0, text + '\n');
}

} // namespace forerun
