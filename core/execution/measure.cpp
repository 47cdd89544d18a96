#include "core/execution/measure.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/keeper/keeper.h"
#include "core/execution/spawn.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace forerun {
namespace {

constexpr int cancelCheckMilliseconds = 50;

class KeeperProcess {
public:
    explicit KeeperProcess(const Launch& launch) {
        std::array<int, 2> ends{-1, -1};
        int error =
            ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
        channel_ = FileDescriptor(ends[0]);
        const FileDescriptor theirs(ends[1]);
        const std::filesystem::path keeper = siblingProgram(keeperName);
        if (error == 0) {
            const Spawned spawned = spawn(keeperArguments(keeper, launch),
                                          {theirs.number(), theirs.number(), STDERR_FILENO});
            pid_ = spawned.pid;
            error = spawned.error;
        }
        if (error != 0) {
            throw InputError({keeper.string()}, "cannot start it: " + systemMessage(error),
                             error == ENOENT
                                 ? "install it beside this program"
                                 : "check the command's length and the system's limits");
        }
    }
    KeeperProcess(const KeeperProcess&) = delete;
    KeeperProcess& operator=(const KeeperProcess&) = delete;

    /// Hanging up stops the command, if it still runs.
    ~KeeperProcess() {
        channel_.close();
        awaitExit(pid_);
    }

    std::string awaitReport(const Progress& progress) const {
        pollfd ready{channel_.number(), POLLIN, 0};
        while (::poll(&ready, 1, cancelCheckMilliseconds) <= 0) {
            progress.check();
        }
        return channel_.readAll();
    }

private:
    FileDescriptor channel_;
    pid_t pid_ = 0;
};

// A tool that colours its errors writes ESC [ ... m around them.
std::string withoutColours(std::string text) {
    for (std::size_t at = text.find("\x1b["); at != std::string::npos;
         at = text.find("\x1b[", at)) {
        const std::size_t last = text.find_first_not_of("0123456789;", at + 2);
        text.erase(at, last == std::string::npos ? last : last + 1 - at);
    }
    return text;
}

} // namespace

// The very last line is often only "Try --help".
std::string MeasuredRun::lastWords() const {
    const std::vector<std::string> lines = split(trim(withoutColours(outputTail)), '\n');
    std::vector<std::string> last;
    for (const std::string& line : std::span(lines).last(std::min<std::size_t>(lines.size(), 2))) {
        if (!trim(line).empty()) {
            last.push_back(printable(shortened(trim(line), 160)));
        }
    }
    return join(last, " / ");
}

MeasuredRun measureCommand(const Launch& launch, const Progress& progress) {
    progress.check();
    if (launch.arguments.empty()) {
        throw InputError({}, "there is no command", "name a program to run");
    }
    if (std::error_code ignored; !std::filesystem::is_directory(launch.folder, ignored)) {
        throw InputError({launch.folder.string()}, "there is no such folder",
                         "choose one to run the command in");
    }
    const std::string bytes = KeeperProcess(launch).awaitReport(progress);
    const std::string program = inQuotes(launch.arguments.front());
    KeeperReport report;
    if (bytes.size() < sizeof report) {
        throw InputError({}, fmt::format("{} was killed while it measured {}", keeperName, program),
                         "run the command again");
    }
    std::memcpy(&report, bytes.data(), sizeof report);
    if (report.startError == ENOENT) {
        throw InputError({}, fmt::format("there is no program {}", program),
                         "install it, or give its path, as in ./program");
    }
    if (report.startError != 0) {
        throw InputError(
            {}, fmt::format("cannot run {}: {}", program, systemMessage(report.startError)),
            "check that it is a program, and that you may run it");
    }
    if (report.figures.outcome == Outcome::Cancelled) {
        throw Cancelled();
    }
    return {report.figures, bytes.substr(sizeof report)};
}

} // namespace forerun
