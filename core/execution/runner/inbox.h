// How executors, on their own threads, reach the runner.
#pragma once

#include "core/execution/run/entries.h"

#include <condition_variable>
#include <mutex>

namespace forerun {

class Inbox {
public:
    /// What the journal holds already may be told again.
    void tell(JournalEntry entry);
    /// For what no task is to blame for, such as a full disk. The run is left interrupted.
    void giveUp(Diagnostic reason);

    /// Waits up to that long for news. Once all news is taken, throws what `giveUp` was given.
    std::vector<JournalEntry> take(double seconds);

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<JournalEntry> entries_;
    std::optional<Diagnostic> reason_;
};

} // namespace forerun
