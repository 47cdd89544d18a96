// A plan as plain Slurm scripts that need no Forerun: one for each task, and one that submits them.
#pragma once

#include "core/execution/launch/prepare.h"

namespace forerun {

inline constexpr std::string_view sbatchFormat = "sbatch";

/// `target` is the script that submits, or a folder to put it in as submit.sh. The jobs' scripts go
/// into a folder beside it. Returns the paths, the submitting script's first.
///
/// It plans on the pool's Slurm clusters, or takes all for Slurm's if it names none. Throws
/// `InputError`, before anything is written, if a job's script would replace another's file.
std::vector<std::filesystem::path> exportSbatch(std::shared_ptr<const Workflow> workflow,
                                                const ModelLibrary& models, Pool pool,
                                                const LaunchOptions& options,
                                                std::filesystem::path target, Warnings& warnings);

} // namespace forerun
