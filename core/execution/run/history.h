// What the entries of a journal add up to.
#pragma once

#include "core/execution/run/entries.h"

namespace forerun {

struct AttemptFacts {
    AttemptId id;
    JobRequest request;
    double queued = 0;
    std::optional<double> started;
    std::string host;
    std::string job;
    std::optional<AttemptEnded> end;

    bool succeeded() const { return end && end->figures.outcome == Outcome::Succeeded; }
};

struct JobFacts {
    double submitted = 0;
    std::optional<JobEnded> end;
};

struct ViolationFacts : Violation {
    std::optional<double> recovered; ///< Absent if it stands, or stood until the end.
};

class RunHistory {
public:
    struct TaskFacts {
        std::vector<std::uint32_t> attempts; ///< Positions in `attempts()`.
        int retriesUsed = 0;
        int freeRetriesUsed = 0;
    };

    RunHistory() = default;
    explicit RunHistory(const RunPlan& plan)
        : tasks_(plan.tasks.size()), clusterCount_(plan.pool.clusters.size()) {
        attempts_.reserve(plan.tasks.size());
    }

    /// Whether the plan has the tasks and the cluster that it names, as `add` requires.
    bool accepts(const JournalEntry& entry) const;
    /// False, with no effect, for what is known already: executors repeat themselves on adopting.
    bool add(JournalEntry entry);

    /// In the order in which they were queued.
    const std::vector<AttemptFacts>& attempts() const { return attempts_; }
    const TaskFacts& of(TaskId task) const { return tasks_[task]; }
    /// Null if it has had none.
    const AttemptFacts* lastAttempt(TaskId task) const;
    const std::map<std::pair<ClusterId, std::string>, JobFacts>& jobs() const { return jobs_; }
    const std::vector<FilesCopied>& copies() const { return copies_; }
    const std::vector<ViolationFacts>& violations() const { return violations_; }
    bool stands(const ViolationFacts& violation) const;
    /// Of that attempt, or of the whole run.
    std::vector<Cause> standingCauses(std::optional<AttemptId> attempt) const;
    /// Those that have not passed.
    const std::map<ClusterId, Trouble>& troubles() const { return troubles_; }
    /// The latest one.
    const std::optional<RunnerStarted>& runner() const { return runner_; }
    /// Unless a runner has started since.
    const std::optional<RunEnded>& end() const { return end_; }
    double latestTime() const { return latestTime_; }

private:
    AttemptFacts* openAttempt(AttemptId id);
    bool apply(RunnerStarted& entry);
    bool apply(const AttemptQueued& entry);
    bool apply(AttemptStarted& entry);
    bool apply(AttemptEnded& entry);
    bool apply(const JobSubmitted& entry);
    bool apply(const JobEnded& entry);
    bool apply(const FilesCopied& entry);
    bool apply(const Trouble& entry);
    bool apply(const RunEnded& entry);
    bool apply(const Violation& entry);
    bool apply(const Recovery& entry);

    IdVector<TaskId, TaskFacts> tasks_;
    std::size_t clusterCount_ = 0;
    std::vector<AttemptFacts> attempts_;
    std::map<std::pair<ClusterId, std::string>, JobFacts> jobs_;
    std::vector<FilesCopied> copies_;
    std::vector<ViolationFacts> violations_;
    /// Positions in `violations_`.
    std::map<std::optional<AttemptId>, std::map<Cause, std::size_t>> standing_;
    std::map<ClusterId, Trouble> troubles_;
    std::optional<RunnerStarted> runner_;
    std::optional<RunEnded> end_;
    double latestTime_ = 0;
};

} // namespace forerun
