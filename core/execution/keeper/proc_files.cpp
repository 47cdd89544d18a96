#include "core/execution/keeper/proc_files.h"

#include "core/base/text.h"
#include "core/execution/file_descriptor.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include <fcntl.h>
#include <linux/kcmp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace forerun::proc {
namespace {

std::string textOf(const std::string& path) {
    return openDescriptor(path, O_RDONLY).readAll();
}

std::vector<pid_t> numbersIn(const std::string& folder) {
    std::vector<pid_t> numbers;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (const auto number = parseNumber(entry->path().filename().native())) {
            numbers.push_back(static_cast<pid_t>(*number));
        }
    }
    return numbers;
}

/// The word at `index`, counting from 0, as a number.
std::optional<double> numberAt(std::string_view text, int index) {
    for (text = trim(text); index > 0 && !text.empty(); --index) {
        text = trim(text.substr(std::min(text.find_first_of(" \n"), text.size())));
    }
    return parseNumber(text.substr(0, text.find_first_of(" \n")));
}

std::optional<double> numberAfter(std::string_view text, std::string_view label) {
    const std::size_t found = text.find(label);
    return found == std::string_view::npos ? std::nullopt
                                           : numberAt(text.substr(found + label.size()), 0);
}

std::optional<Transferred> transferredIn(std::string_view text) {
    const auto read = numberAfter(text, "rchar:");
    const auto written = numberAfter(text, "wchar:");
    return read && written ? std::optional(Transferred{*read, *written}) : std::nullopt;
}

} // namespace

std::vector<pid_t> processIds() {
    return numbersIn("/proc");
}

std::vector<pid_t> threadIds(pid_t process) {
    return numbersIn(fmt::format("/proc/{}/task", process));
}

std::optional<std::vector<pid_t>> childIds(pid_t process, pid_t thread) {
    const FileDescriptor file =
        openDescriptor(fmt::format("/proc/{}/task/{}/children", process, thread), O_RDONLY);
    if (!file.isOpen()) {
        return std::nullopt;
    }
    std::vector<pid_t> children;
    for (const std::string& word : split(file.readAll(), ' ')) {
        if (const auto number = parseNumber(word)) {
            children.push_back(static_cast<pid_t>(*number));
        }
    }
    return children;
}

std::optional<Transferred> transferredBy(pid_t process) {
    return transferredIn(textOf(fmt::format("/proc/{}/io", process)));
}

std::string environmentOf(pid_t process) {
    return textOf(fmt::format("/proc/{}/environ", process));
}

std::optional<Process> process(pid_t id) {
    constexpr unsigned forkedWithoutExec = 0x40; // PF_FORKNOEXEC
    const std::string text = textOf(fmt::format("/proc/{}/stat", id));
    // The name before the fields may hold any character.
    const std::string_view fields = std::string_view(text).substr(text.rfind(')') + 1);
    const auto parent = numberAt(fields, 1);
    const auto flags = numberAt(fields, 6);
    const auto pages = numberAt(fields, 21);
    if (!parent || !flags || !pages) {
        return std::nullopt;
    }
    double ticks = 0;
    for (const int column : {11, 12, 13, 14}) {
        ticks += numberAt(fields, column).value_or(0);
    }
    return Process{id,
                   static_cast<pid_t>(*parent),
                   (static_cast<unsigned>(*flags) & forkedWithoutExec) != 0,
                   *pages * static_cast<double>(::sysconf(_SC_PAGESIZE)),
                   ticks / static_cast<double>(::sysconf(_SC_CLK_TCK)),
                   numberAt(fields, 9).value_or(0) + numberAt(fields, 10).value_or(0)};
}

std::optional<double> proportionalBytes(pid_t process) {
    const auto size = numberAfter(textOf(fmt::format("/proc/{}/smaps_rollup", process)), "\nPss:");
    return size ? std::optional(*size * 1024) : std::nullopt;
}

bool finishesStream(pid_t process, pid_t group) {
    const std::string text = textOf(fmt::format("/proc/{}/stat", process));
    const std::string_view fields = std::string_view(text).substr(text.rfind(')') + 1);
    const auto ignored = static_cast<unsigned>(numberAt(fields, 30).value_or(0));
    std::error_code gone;
    return numberAt(fields, 2) == group && (ignored & (1U << (SIGINT - 1U))) == 0 &&
           std::filesystem::is_fifo(fmt::format("/proc/{}/fd/0", process), gone);
}

bool shareAddressSpace(pid_t first, pid_t second) {
    return ::syscall(SYS_kcmp, first, second, KCMP_VM, 0, 0) == 0;
}

std::optional<CoreTimes> coreTimesOf(pid_t process, pid_t thread) {
    const std::string text = textOf(fmt::format("/proc/{}/task/{}/schedstat", process, thread));
    const auto run = numberAt(text, 0);
    const auto wait = numberAt(text, 1);
    return run && wait ? std::optional(CoreTimes{*run / 1e9, *wait / 1e9}) : std::nullopt;
}

std::optional<Cores> ownCores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return std::nullopt;
    }
    Cores cores;
    for (const std::string& line : split(textOf("/proc/stat"), '\n')) {
        const bool isCore = line.starts_with("cpu") && isDigit(line[3]);
        const auto core = isCore ? numberAfter(line, "cpu") : std::nullopt;
        if (!core || CPU_ISSET(static_cast<std::size_t>(*core), &allowed) == 0) {
            continue;
        }
        ++cores.count;
        for (const int column : {1, 2, 3, 6, 7, 8}) { // All but idle, I/O wait and guests.
            cores.busySeconds +=
                numberAt(line, column).value_or(0) / static_cast<double>(::sysconf(_SC_CLK_TCK));
        }
    }
    return cores.count > 0 ? std::optional(cores) : std::nullopt;
}

// Only root may read the counters of a process that has ended, but collecting it adds them to ours.
std::optional<Transferred> reapCountingTransfers(pid_t child) {
    const std::string firstReading = textOf("/proc/self/io");
    ::waitpid(child, nullptr, 0);
    const auto before = transferredIn(firstReading);
    const auto after = transferredIn(textOf("/proc/self/io"));
    if (!before || !after) {
        return std::nullopt;
    }
    const double read = after->read - before->read - static_cast<double>(firstReading.size());
    return Transferred{std::max(read, 0.0), after->written - before->written};
}

} // namespace forerun::proc
