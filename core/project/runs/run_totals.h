// A run's figures, added up by kind of task, to set against its plan or another run.
#pragma once

#include "core/execution/run/run.h"

#include <array>

namespace forerun {

inline constexpr std::array allTaskStates{
    TaskState::Finished, TaskState::Running, TaskState::Queued,   TaskState::Pending,
    TaskState::Failed,   TaskState::Skipped, TaskState::Cancelled};

class StateCounts {
public:
    void add(TaskState state) { ++counts_[static_cast<std::size_t>(state)]; }
    std::size_t of(TaskState state) const { return counts_[static_cast<std::size_t>(state)]; }
    std::size_t total() const;

    bool operator==(const StateCounts&) const = default;

private:
    std::array<std::size_t, allTaskStates.size()> counts_{};
};

struct TaskTotals {
    StateCounts states;
    std::size_t retries = 0;
    double coreSeconds = 0;         ///< Of all attempts.
    std::optional<double> meanTime; ///< Of the attempts that succeeded.
    /// Of the same tasks, or of all while none has finished.
    std::optional<double> meanPlanned;
    std::optional<double> meanWait; ///< In a queue, of the attempts that started.
    std::optional<double> peakMemory;
};

struct RunTotals {
    TaskTotals all;
    IdVector<KindId, TaskTotals> kinds;
};

/// How long it ran, or has run until `now`. Nothing if it never started.
std::optional<double> runningTimeOf(const AttemptFacts& attempt, double now);

RunTotals totalsOf(const Run& run);

} // namespace forerun
