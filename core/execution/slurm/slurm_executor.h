// Runs a cluster's attempts as Slurm jobs, from its login node or through ssh.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun {

std::unique_ptr<Executor> makeSlurmExecutor(const RunContext& run, ClusterId cluster);

} // namespace forerun
