// The job that holds an allocation. It starts no work of its own: it waits for lines in its file
// `orders`, which the ledger appends only for tasks whose inputs are there.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun::slurm {

std::string allocationScript(const HoldOrder& order);

/// Tells it to carry out one attempt of a batch, which is expected to take `seconds`.
std::string allocationOrderLine(int batch, std::size_t index, int cores, double seconds,
                                std::optional<double> memory);

/// Slurm's word for how an attempt in it ended, from what the job left in INDEX.exit; or
/// `lapsedState`. Empty while it has left nothing.
std::string stateOfOrder(std::string_view exit);

} // namespace forerun::slurm
