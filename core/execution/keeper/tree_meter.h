// Adds up what the descendants of this process use.
#pragma once

#include "core/contracts/usage.h"
#include "core/execution/keeper/proc_files.h"
#include "core/execution/measure.h"

#include <map>
#include <mutex>
#include <thread>

namespace forerun {

/// The pauses between samples, in seconds.
struct Pace {
    double first = 0;
    double growth = 1;
    double longest = 0;
    double shareOfCore = 1; ///< Pauses are stretched so that sampling takes no more.
};

/// The sample has no time; the listener is called as it is taken.
using SampleListener = std::function<void(const UsageSample&)>;

/// For a process that adopts orphans, and has no children but those to be measured.
class TreeMeter {
public:
    /// Make it just before the first child.
    TreeMeter();

    /// On a thread of its own, so that a slow sample never delays noticing the command's end.
    void startSampling(const Pace& pace, SampleListener listener);
    void stopSampling();
    /// Collects a child that has ended.
    void reap(pid_t child);

    /// Once all children are collected. `figures` must have its time.
    void fill(RunFigures& figures) const;

private:
    void sample(const SampleListener& listener);
    void sampleUntil(const std::stop_token& stop, const Pace& pace, const SampleListener& listener);
    void noteCoreTimes(pid_t process, const std::vector<pid_t>& threads);
    std::optional<proc::CoreTimes> coreTimes() const;

    std::mutex mutex_;
    std::map<pid_t, proc::CoreTimes> coreTimes_; ///< By thread.
    double peakMemory_ = 0;
    std::optional<proc::Transferred> transferred_;
    std::optional<proc::Cores> coresBefore_;
    std::optional<proc::Cores> coresAfter_;
    std::jthread sampler_;
};

void signalDescendants(int number);
bool anyDescendantFinishesStream(pid_t group);

} // namespace forerun
