#include "core/execution/slurm/remote/host.h"

#include "core/base/cancellation.h"
#include "core/base/text.h"
#include "core/execution/file_descriptor.h"
#include "core/execution/host.h"
#include "core/execution/spawn.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <thread>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace forerun::slurm {
namespace {

constexpr double callPatience = 180;
constexpr int sshFailure = 255;
/// Whatever precedes it was printed by the user's start-up files.
constexpr std::string_view outputMark = "forerun-output-follows";

constexpr std::string_view prelude = R"(
set -o pipefail
put() { printf '%s\0' "$@"; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
)";

// Files in memory, unlike pipes, need no reader, and are not held open by an ssh that stays behind
// as a master connection.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view content = {})
        : file_(::memfd_create("forerun", MFD_CLOEXEC)) {
        if (!file_.isOpen() || !file_.writeAll(content)) {
            throw HostError(HostError::Kind::Unanswered,
                            "cannot prepare a script: " + systemMessage(errno));
        }
        ::lseek(number(), 0, SEEK_SET);
    }

    int number() const { return file_.number(); }
    std::string content() const {
        ::lseek(number(), 0, SEEK_SET);
        return file_.readAll();
    }

private:
    FileDescriptor file_;
};

bool hasExited(pid_t child) {
    siginfo_t info{};
    return ::waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Nothing if it had to be killed.
std::optional<int> awaitScript(pid_t child, const std::stop_token& stop,
                               std::optional<double> patience) {
    const auto began = std::chrono::steady_clock::now();
    while (!hasExited(child)) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        if (stop.stop_requested() || (patience && spent.count() > *patience)) {
            ::kill(-child, SIGKILL);
            awaitExit(child);
            return std::nullopt;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(spent.count() < 1 ? 5 : 50));
    }
    return awaitExit(child);
}

} // namespace

std::string Host::title() const {
    return isRemote() ? "the host " + inQuotes(name_) : "this computer";
}

// Any login shell understands "bash -s". The options undo settings that are meant for a person.
std::string Host::shell() const {
    if (!isRemote()) {
        return "bash -s";
    }
    return fmt::format("ssh -T -x -o BatchMode=yes -o ConnectTimeout=20 -o ServerAliveInterval=15 "
                       "-o ServerAliveCountMax=4 -o ClearAllForwardings=yes -o RemoteCommand=none "
                       "-o LogLevel=ERROR -- {} 'bash -s'",
                       shellWord(name_));
}

// `head` leaves the rest of the input to the script. The braces make a cut one a syntax error.
std::string Host::request(std::string_view script) const {
    // Some sites put Slurm on the PATH only for login shells.
    const std::string_view login =
        isRemote() ? "command -v sbatch >/dev/null || . /etc/profile </dev/null >/dev/null 2>&1"
                   : "";
    const std::string whole = fmt::format("{{ {}{}printf '\\n%s\\n' {}\n{}\nexit\n}}", login,
                                          prelude, outputMark, script);
    return fmt::format("eval \"$(head -c {})\"; exit 1\n{}", whole.size(), whole);
}

std::string Host::run(const std::string& script, std::string_view input,
                      const std::stop_token& stop, std::optional<double> patience) const {
    const MemoryFile in(input);
    const MemoryFile out;
    const MemoryFile err;
    const MemoryFile source(std::string(prelude) + script); // An argument may be too short.
    const Spawned child = spawn({"bash", "--norc", "-c", "eval \"$(cat <&3)\"", "bash"},
                                {in.number(), out.number(), err.number(), source.number()});
    if (child.error != 0) {
        throw HostError(HostError::Kind::Unanswered,
                        "cannot start bash: " + systemMessage(child.error));
    }
    const std::optional<int> status = awaitScript(child.pid, stop, patience);
    if (status == 0) {
        return out.content();
    }
    if (stop.stop_requested()) {
        throw Cancelled();
    }
    if (!status) {
        throw HostError(HostError::Kind::Unanswered, title() + " does not answer");
    }
    const std::string words = cited(err.content());
    if (isRemote() && status == sshFailure) {
        throw HostError(HostError::Kind::Unanswered,
                        fmt::format("ssh cannot reach {}: {}", title(),
                                    words.empty() ? "the connection was lost" : words));
    }
    throw HostError(
        HostError::Kind::Failed,
        fmt::format("on {}: {}", title(),
                    words.empty() ? fmt::format("a script ended with status {}", *status) : words));
}

Reply Host::call(std::string_view script, const std::stop_token& stop,
                 std::string_view data) const {
    const std::string timed = fmt::format("{}\nput \"$(date +%s.%N)\" {}", script, outputMark);
    const std::string output = run(shell(), request(timed).append(data), stop, callPatience);
    const double arrived = unixTime();
    const std::string opening = fmt::format("\n{}\n", outputMark);
    const std::size_t first = output.find(opening);
    const std::size_t last = output.rfind('\0' + std::string(outputMark) + '\0');
    if (first == std::string::npos || last == std::string::npos || last < first) {
        throw HostError(HostError::Kind::Unanswered,
                        fmt::format("{} gave no whole answer: {}", title(), cited(output)));
    }
    const std::size_t begin = first + opening.size();
    Reply reply{split(std::string_view(output).substr(begin, last - begin), '\0')};
    if (isRemote()) {
        reply.skew = parseNumber(reply.fields.back()).value_or(arrived) - arrived;
    }
    reply.fields.pop_back();
    return reply;
}

void Host::send(std::string_view here, std::string_view there, const std::stop_token& stop) const {
    run(fmt::format("{{ cat && (\n{}\n); }} | {}", here, shell()), request(there), stop, {});
}

void Host::receive(std::string_view there, std::string_view here,
                   const std::stop_token& stop) const {
    run(fmt::format(R"({} | (
until [ "$line" = {} ]; do IFS= read -r line || exit; done
{}
)
statuses=("${{PIPESTATUS[@]}}")
exit $((statuses[0] ? statuses[0] : statuses[1])))",
                    shell(), outputMark, here),
        request(there), stop, {});
}

std::string assigning(const std::vector<std::pair<std::string_view, std::string>>& variables) {
    std::string lines;
    for (const auto& [name, value] : variables) {
        // sbatch hands the environment to its job, and the user's may have a variable of that name.
        lines += fmt::format("unset {0}; {0}={1}\n", name, shellWord(value));
    }
    return lines;
}

std::string printing(std::string_view bytes) {
    std::string text;
    for (const char c : bytes) {
        if (c == '\0') {
            text += "\\0000";
        } else {
            text.append(c == '\\' ? 2 : 1, c);
        }
    }
    return "printf %b " + shellWord(text);
}

std::string cited(std::string_view words) {
    constexpr std::size_t mostLines = 3;
    std::vector<std::string> lines;
    for (const std::string& line : split(words, '\n')) {
        if (!trim(line).empty()) {
            addOnce(lines, printable(shortened(trim(line), 240)));
        }
        if (lines.size() > mostLines) {
            lines.erase(lines.begin());
        }
    }
    return join(lines, " / ");
}

} // namespace forerun::slurm
