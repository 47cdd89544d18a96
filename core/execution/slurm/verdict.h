// How an attempt ended, from what its keeper recorded and what Slurm says of its job.
#pragma once

#include "core/execution/runner/attempt_state.h"

namespace forerun::slurm {

/// All that is known of an attempt that is over.
struct Finding {
    Order order;
    std::optional<AttemptState> state;
    std::string job;      ///< Empty if sbatch rejected it.
    std::string jobState; ///< Empty if Slurm has forgotten the job.
    std::string words;    ///< sbatch's, or else the job's own output.
    double skew = 0;
    bool cancelledByUs = false;

    bool succeeded() const;
};

/// Our own word for an attempt whose allocation or reservation ended before it did.
inline constexpr std::string_view lapsedState = "LAPSED";

/// Whether a job in this state has no process left, and will get none.
bool isOver(std::string_view jobState);

/// Slurm forgets a job within minutes, but what it wrote to the job's output stays. `listed` unless
/// that says more.
std::string jobStateFrom(std::string_view listed, std::string_view jobOutput);

AttemptEnded verdictOn(const RunContext& run, const Finding& finding, std::string_view logTail);

/// Whether a job of that state and reason, as squeue has them, will not start by itself.
bool needsAPerson(std::string_view state, std::string_view reason);

} // namespace forerun::slurm
