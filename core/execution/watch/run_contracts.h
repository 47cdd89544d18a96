// The contracts of a run's tasks, as they are frozen into its folder.
#pragma once

#include "core/contracts/contract.h"
#include "core/execution/run/run_folder.h"

namespace forerun {

struct TaskContract {
    bool isWatched = true;
    Contract contract;
    int rules = 0; ///< A position in `RunContracts::rules`.
};

struct RunContracts {
    std::vector<std::string> rules;
    IdVector<TaskId, TaskContract> tasks;
};

/// What the plan alone promises of the task.
Contract plannedContract(const RunPlan& plan, TaskId task);

/// From the plan and the workflow's terms; `sensitivity` multiplies theirs. Throws `InputError` for
/// faulty rules, and warns of terms that fit no task.
RunContracts drawUpContracts(const RunPlan& plan, const Workload& workload, double sensitivity,
                             Warnings& warnings);

std::string contractLines(const RunPlan& plan, const RunContracts& contracts);
/// A folder without them has those of the plan. Throws `InputError`.
RunContracts readRunContracts(const RunFolder& folder, const RunPlan& plan);

} // namespace forerun
