#include "core/execution/runner/inbox.h"

#include <chrono>

namespace forerun {

void Inbox::tell(JournalEntry entry) {
    {
        const std::scoped_lock lock(mutex_);
        entries_.push_back(std::move(entry));
    }
    arrived_.notify_one();
}

void Inbox::giveUp(Diagnostic reason) {
    {
        const std::scoped_lock lock(mutex_);
        reason_ = reason_.value_or(std::move(reason));
    }
    arrived_.notify_one();
}

std::vector<JournalEntry> Inbox::take(double seconds) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, std::chrono::duration<double>(seconds),
                      [&] { return !entries_.empty() || reason_; });
    if (entries_.empty() && reason_) {
        throw InputError(*reason_);
    }
    return std::exchange(entries_, {});
}

} // namespace forerun
