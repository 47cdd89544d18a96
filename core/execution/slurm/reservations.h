// Asks Slurm for a run's reservations, and gives back its holds.
#pragma once

#include "core/execution/runner/executor.h"
#include "core/execution/slurm/remote/host.h"

namespace forerun::slurm {

/// The pool's name for it, or one of the run's own.
std::string reservationNameOf(const RunPlan& plan, HoldId id, const Hold& hold);

/// Makes the reservation unless it exists. One that the pool names is only looked for. Returns why
/// it is not to be had, if so.
std::optional<std::string> reserve(const RunContext& run, HoldId id, const Hold& hold);

/// Deletes a reservation that the run has made, and ends an allocation once its tasks have. It may
/// be called for any hold, and more than once. Throws `HostError` and `Cancelled`.
void giveBack(const RunContext& run, HoldId id, const Hold& hold, const std::stop_token& stop);

/// At the end of a run. What cannot be given back is told in the runner's log, and lapses by
/// itself.
void giveBackHolds(const RunContext& run, const IdVector<HoldId, Hold>& holds);

} // namespace forerun::slurm
