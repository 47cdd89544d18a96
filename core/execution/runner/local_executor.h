// Runs attempts on this computer, each under a keeper that outlives the runner.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun {

std::unique_ptr<Executor> makeLocalExecutor(const RunContext& run);

} // namespace forerun
