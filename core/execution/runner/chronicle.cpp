#include "core/execution/runner/chronicle.h"

#include "core/execution/host.h"

#include <unistd.h>

namespace forerun {

Chronicle::Chronicle(Run run, double now)
    : run_(std::move(run)), journal_(run_.folder.journal(), run_.journalBytes) {
    record(RunnerStarted{now, unixTime(), ::getpid(), hostName()});
    flush();
}

bool Chronicle::isCancelAsked() const {
    std::error_code ignored;
    return std::filesystem::exists(run_.folder.cancelRequest(), ignored);
}

bool Chronicle::record(const JournalEntry& entry) {
    if (!run_.history.add(entry)) {
        return false;
    }
    journal_.add(entry);
    if (!unsyncedSince_) {
        unsyncedSince_ = unixTime();
    }
    return true;
}

void Chronicle::flush() {
    constexpr double secondsToSync = 5;
    journal_.flush();
    if (unsyncedSince_ && unixTime() > *unsyncedSince_ + secondsToSync) {
        journal_.sync();
        unsyncedSince_.reset();
    }
}

void Chronicle::end(double now, RunState state) {
    record(RunEnded{std::max(now, history().latestTime()), state});
    journal_.sync();
}

} // namespace forerun
