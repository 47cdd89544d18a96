// Adds up what the descendants of this process use.
#pragma once

#include "core/execution/keeper/proc_files.h"
#include "core/execution/measure.h"

#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace forerun {

/// For a process that adopts orphans, and has no children but those to be measured.
class TreeMeter {
public:
    /// Make it just before the first child.
    TreeMeter();

    /// On a thread of its own, so that a slow sample never delays noticing the command's end.
    void startSampling();
    void stopSampling();
    /// Collects a child that has ended.
    void reap(pid_t child);
    void signalAll(int number);

    /// Once all children are collected. `figures` must have its time.
    void fill(RunFigures& figures) const;

private:
    std::vector<proc::Process> descendants();
    void sample();
    void sampleUntil(const std::stop_token& stop);
    void noteCoreWaits(pid_t process);

    std::mutex mutex_;
    std::set<pid_t> strangers_;         ///< Known not to descend from us, and so not read again.
    std::map<pid_t, double> coreWaits_; ///< By thread.
    double peakMemory_ = 0;
    std::optional<proc::Transferred> transferred_;
    std::optional<proc::Cores> coresBefore_;
    std::optional<proc::Cores> coresAfter_;
    std::jthread sampler_;
};

} // namespace forerun
