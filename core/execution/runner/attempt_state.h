// Both ends of a keeper's work, as executors see them: the spec that it gets, and the state file
// that it leaves.
#pragma once

#include "core/execution/keeper/attempt.h"
#include "core/execution/runner/executor.h"

namespace forerun {

/// What the processes of an attempt are marked with. Without one, how all marks of the run begin.
std::string markOf(const RunPlan& plan, std::optional<AttemptId> attempt = {});

/// `runRoot` and `workdir` are as the keeper's host knows them.
AttemptSpec specOf(const RunContext& run, AttemptId attempt, const std::filesystem::path& runRoot,
                   const std::filesystem::path& workdir);

struct AttemptState {
    double began = 0; ///< Unix time, on its host's clock.
    int pid = 0;      ///< The keeper's.
    std::string host;
    std::optional<int> allowedCores;
    std::optional<RunFigures> figures; ///< Once it has ended.
    std::optional<double> inputBytes;
    std::optional<double> outputBytes;
    std::optional<std::size_t> missingOutput; ///< A position in the spec's outputs.
    int startError = 0;                       ///< An `errno`.
};

/// From the first two lines of a state file. Nothing unless the first is whole.
std::optional<AttemptState> parseAttemptState(std::string_view head);

/// The end of its log in the run's folder.
std::string tailOfLog(const RunContext& run, AttemptId attempt);

/// `skew` is how far its host's clock is ahead of ours.
AttemptStarted startOf(const RunContext& run, AttemptId attempt, const AttemptState& state,
                       double skew = 0);
/// The state must have its figures. The cause of a failure cites the end of `logTail`.
AttemptEnded endOf(const RunContext& run, AttemptId attempt, const AttemptState& state,
                   std::string_view logTail, double skew = 0);
/// For an attempt that no keeper saw to its end.
AttemptEnded unmeasuredEnd(const RunContext& run, AttemptId attempt, Outcome outcome,
                           std::string cause, Retry retry);

} // namespace forerun
