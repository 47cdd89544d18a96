// Our own copies of an attempt's log and samples. Nothing here fails: neither is worth a run.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun::slurm {

std::uintmax_t bytesHeld(const std::filesystem::path& copy);
void appendToCopy(const std::filesystem::path& path, std::string_view text);
void appendToLog(const RunContext& run, AttemptId attempt, std::string_view text);

} // namespace forerun::slurm
