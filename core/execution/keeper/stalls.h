// What the threads of a process are waiting for, as far as /proc tells.
#pragma once

#include <vector>

#include <sys/types.h>

namespace forerun::proc {

struct Stalls {
    int onDisk = 0;
    int onNetwork = 0;
};

/// Adds those of the process. It reads two files for each thread, so it looks at only the first
/// few.
void countStalls(pid_t process, const std::vector<pid_t>& threads, Stalls& stalls);

} // namespace forerun::proc
