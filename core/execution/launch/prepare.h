// Turns a workflow into a run that is ready to be launched. It runs nothing and writes nothing.
#pragma once

#include "core/execution/run/run_files.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

struct LaunchOptions {
    RunOptions run;
    std::string algorithm;         ///< Empty means the default.
    bool adoptCommands = false;    ///< The user vouches for the commands of a recorded workflow.
    std::filesystem::path project; ///< Absolute; empty if there is none.
    double sensitivity = 1;        ///< Of the contracts.
    Effort effort;
};

/// Plans on those clusters that can be run on, or for a rehearsal on all. Throws `InputError` if
/// there are none, for a task without a command, and for recorded commands that were not adopted.
/// Tasks of unknown time can be run, but not rehearsed.
PreparedRun prepareRun(std::shared_ptr<const Workflow> workflow, const ModelLibrary& models,
                       const Pool& pool, const LaunchOptions& options, Warnings& warnings,
                       const Progress& progress = {});

} // namespace forerun
