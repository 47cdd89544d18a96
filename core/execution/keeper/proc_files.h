// What Linux tells of processes in /proc; see proc(5). A process may end at any moment, so every
// answer may be missing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace forerun::proc {

struct Process {
    pid_t id = 0;
    pid_t parent = 0;
    bool onlyForked = false; ///< It has not called `exec`, so it may share its parent's pages.
    double residentBytes = 0;
    double cpuSeconds = 0; ///< With that of the children that it has collected, as is the next.
    double majorFaults = 0;
};

struct Transferred {
    double read = 0;
    double written = 0;
};

/// How long a thread has had a core, and how long it has been ready to run without one.
struct CoreTimes {
    double run = 0;
    double wait = 0;
};

/// The cores that this process may use.
struct Cores {
    int count = 0;
    double busySeconds = 0; ///< Summed over them since the machine started, for whomever.
};

std::vector<pid_t> processIds();
std::vector<pid_t> threadIds(pid_t process);
/// Those that the thread started or adopted. Not every kernel tells.
std::optional<std::vector<pid_t>> childIds(pid_t process, pid_t thread);
std::optional<Process> process(pid_t id);
/// With that of the children that it has collected.
std::optional<Transferred> transferredBy(pid_t process);
/// The variables that it started with, each ended by a null character.
std::string environmentOf(pid_t process);
/// Resident bytes, with each shared page divided among its users. It walks the page tables.
std::optional<double> proportionalBytes(pid_t process);
/// Whether it reads a pipe in the foreground of that process group, as `>(sort)` does in bash. A
/// job that was sent to the background ignores SIGINT.
bool finishesStream(pid_t process, pid_t group);
/// True between `vfork` and `exec`.
bool shareAddressSpace(pid_t first, pid_t second);
std::optional<CoreTimes> coreTimesOf(pid_t process, pid_t thread);
std::optional<Cores> ownCores();

/// Collects a child that has ended, and returns its I/O with that of the children that it
/// collected. No other thread of ours may read or write meanwhile.
std::optional<Transferred> reapCountingTransfers(pid_t child);

} // namespace forerun::proc
