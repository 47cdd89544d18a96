// The events of a run's journal. Times are seconds from the run's start.
#pragma once

#include "core/contracts/contract.h"
#include "core/execution/measure.h"
#include "core/execution/run/run_plan.h"

#include <variant>

namespace forerun {

enum class RunState : std::uint8_t { Running, Finished, Failed, Cancelled, Interrupted };

/// "running", "finished", ...
std::string_view nameOf(RunState state);

/// After a `RunEnded`, this gives failed and cancelled tasks their retries anew.
struct RunnerStarted {
    double time = 0;
    double clock = 0; ///< The Unix time, which for a rehearsal does not follow from `time`.
    int pid = 0;
    std::string host;
};

/// The attempt was handed to its cluster's executor.
struct AttemptQueued {
    double time = 0;
    AttemptId attempt;
    JobRequest request;
    std::optional<Place> place; ///< Absent if it is the one that the run was launched with.
    std::optional<HoldId> hold; ///< It is to go in there, if that is still to be had.
};

struct AttemptStarted {
    double time = 0;
    AttemptId attempt;
    std::string host;
    std::string node; ///< Slurm's name for that host.
};

/// Whether an unsuccessful attempt is worth another.
enum class Retry : std::uint8_t {
    IfAllowed, ///< It uses up one of the task's `retries`.
    Free,      ///< The task is not to blame: its machine failed, or our request was too small.
    Never,     ///< The same would happen again, as with a rejected job.
};

std::string_view nameOf(Retry retry);

/// It may come without a start, as for a job that was rejected.
struct AttemptEnded {
    double time = 0;
    AttemptId attempt;
    RunFigures figures;
    bool measured = true; ///< If not, only the outcome of `figures` is known.
    std::optional<double> inputBytes;
    std::optional<double> outputBytes;
    std::string cause; ///< Unless it succeeded: "it exited with status 3: No such file".
    Retry retry = Retry::IfAllowed;
    bool last = true; ///< The runner's verdict: no attempt follows.
};

/// An allocation of a batch system. It is told apart from its attempts, as it may hold several.
struct JobSubmitted {
    double time = 0;
    ClusterId cluster;
    std::string job; ///< As Slurm writes it: "41", or "41_3" in an array.
    std::vector<AttemptId> attempts;
};

struct JobEnded {
    double time = 0;
    ClusterId cluster;
    std::string job;
    std::string state; ///< In Slurm's words; empty if it had forgotten the job.
};

/// Files moved between clusters. One of the two tasks may be absent, for the workflow's own inputs
/// and results.
struct FilesCopied {
    double time = 0; ///< When the copy ended.
    double seconds = 0;
    std::optional<TaskId> producer;
    std::optional<TaskId> consumer;
    std::optional<double> bytes;
};

/// Something that holds a cluster up and may pass, such as a host that does not answer. Empty text
/// says that it has passed.
struct Trouble {
    double time = 0;
    ClusterId cluster;
    std::string text;
};

/// A contract is breached, for a cause that none of the attempt's standing violations has.
struct Violation {
    double time = 0;
    std::optional<AttemptId> attempt; ///< Absent for the whole run.
    Breach breach;
};

struct Recovery {
    double time = 0;
    std::optional<AttemptId> attempt;
    Cause cause = Cause::Unknown;
};

/// What a new plan for the tasks that have not started would gain. It replaces the last offer.
struct ReplanOffer {
    double time = 0;
    std::optional<double> gain; ///< Absent if the offer is withdrawn.
    std::string text;           ///< What it would change.
};

/// A node that gets no more tasks, or without `node` a whole cluster.
struct Avoidance {
    ClusterId cluster;
    std::optional<int> node; ///< In the plan. Slurm chooses its nodes, so there it only counts.
    std::string name;        ///< Slurm's.

    bool operator==(const Avoidance&) const = default;
};

/// What the runner did about a violation or at the user's wish, or why it could not.
struct ActionTaken {
    double time = 0;
    Action action = Action::Replan;
    std::optional<AttemptId> attempt; ///< The violated one, or the one that is restarted.
    bool done = true;
    std::string text;    ///< A sentence.
    std::string request; ///< The id of the user's request; empty for the runner's own doing.
    int revision = 0;    ///< The plan that holds from now on, if that changes.
    std::optional<double> gain;
    std::optional<Avoidance> avoided;
};

struct RunEnded {
    double time = 0;
    RunState state = RunState::Finished;
};

using JournalEntry =
    std::variant<RunnerStarted, AttemptQueued, AttemptStarted, AttemptEnded, JobSubmitted, JobEnded,
                 FilesCopied, Trouble, RunEnded, Violation, Recovery, ReplanOffer, ActionTaken>;

double timeOf(const JournalEntry& entry);

} // namespace forerun
