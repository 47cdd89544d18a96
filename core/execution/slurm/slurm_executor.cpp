#include "core/execution/slurm/slurm_executor.h"

namespace forerun {

std::unique_ptr<Executor> makeSlurmExecutor(const RunContext& /*run*/, ClusterId /*cluster*/) {
    throw InputError({}, "this build cannot run on Slurm", "use a local cluster");
}

} // namespace forerun
