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
    std::string node;           ///< Slurm's name for its host.
    std::optional<Place> place; ///< See `placeOf`.
    bool isRestarted = false;   ///< It is to be stopped, for another to take its place.
    std::optional<HoldId> hold;

    bool succeeded() const { return end && end->figures.outcome == Outcome::Succeeded; }
};

/// Where it was sent, whatever has been planned for its task since.
const Place& placeOf(const RunPlan& plan, const AttemptFacts& attempt);
const Cluster& clusterOf(const RunPlan& plan, const AttemptFacts& attempt);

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
    explicit RunHistory(const RunPlan& plan);

    /// Whether the plan has the tasks and the cluster that it names, as `add` requires.
    bool accepts(const JournalEntry& entry) const;
    /// False, with no effect, for what is known already: executors repeat themselves on adopting.
    bool add(JournalEntry entry);

    /// In the order in which they were queued.
    const std::vector<AttemptFacts>& attempts() const { return attempts_; }
    const TaskFacts& of(TaskId task) const { return tasks_[task]; }
    /// Null if it has had none.
    const AttemptFacts* lastAttempt(TaskId task) const;
    /// Null if it was never queued.
    const AttemptFacts* find(AttemptId id) const;
    const std::map<std::pair<ClusterId, std::string>, JobFacts>& jobs() const { return jobs_; }
    const std::vector<FilesCopied>& copies() const { return copies_; }
    const std::vector<ViolationFacts>& violations() const { return violations_; }
    bool stands(const ViolationFacts& violation) const;
    bool hasStandingViolation() const;
    /// Of that attempt, or of the whole run.
    std::vector<Cause> standingCauses(std::optional<AttemptId> attempt) const;
    /// While it is open.
    const std::optional<ReplanOffer>& offer() const { return offer_; }
    const std::vector<ActionTaken>& actions() const { return actions_; }
    const std::vector<Avoidance>& avoided() const { return avoided_; }
    /// Of the plan that holds.
    int revision() const { return revision_; }
    /// Those that have not passed.
    const std::map<ClusterId, Trouble>& troubles() const { return troubles_; }
    /// The latest one.
    const std::optional<RunnerStarted>& runner() const { return runner_; }
    /// Unless a runner has started since.
    const std::optional<RunEnded>& end() const { return end_; }
    double latestTime() const { return latestTime_; }

private:
    bool hasNodes(ClusterId cluster, const std::vector<int>& nodes) const;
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
    bool apply(const ReplanOffer& entry);
    bool apply(const ActionTaken& entry);

    IdVector<TaskId, TaskFacts> tasks_;
    IdVector<ClusterId, int> nodeCounts_;
    std::vector<AttemptFacts> attempts_;
    std::map<std::pair<ClusterId, std::string>, JobFacts> jobs_;
    std::vector<FilesCopied> copies_;
    std::vector<ViolationFacts> violations_;
    /// Positions in `violations_`.
    std::map<std::optional<AttemptId>, std::map<Cause, std::size_t>> standing_;
    std::optional<ReplanOffer> offer_;
    std::vector<ActionTaken> actions_;
    std::vector<Avoidance> avoided_;
    int revision_ = 0;
    std::map<ClusterId, Trouble> troubles_;
    std::optional<RunnerStarted> runner_;
    std::optional<RunEnded> end_;
    double latestTime_ = 0;
};

} // namespace forerun
