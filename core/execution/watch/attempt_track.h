// Follows an attempt's state file, and feeds what it finds to a monitor. The runner raises
// violations by this, and a viewer gets the same readings from the same files.
#pragma once

#include "core/contracts/task_monitor.h"

#include <filesystem>
#include <functional>

namespace forerun {

class AttemptTrack {
public:
    using Listener = std::function<void(const UsageSample&, const TaskMonitor&)>;

    /// `arbiter` must outlive it.
    AttemptTrack(std::filesystem::path stateFile, const Contract& contract, Arbiter& arbiter);

    /// Takes in the samples that are new, and tells `listener` after each. A file that is absent,
    /// damaged or half written gives what it can.
    void readOn(const Listener& listener = {});

    TaskMonitor& monitor() { return monitor_; }
    const TaskMonitor& monitor() const { return monitor_; }
    /// By the file's own word, which may come before the journal's.
    bool hasEnded() const { return hasEnded_; }

private:
    std::filesystem::path file_;
    TaskMonitor monitor_;
    std::size_t offset_ = 0; ///< Zero until its start has been read.
    bool hasEnded_ = false;
};

} // namespace forerun
