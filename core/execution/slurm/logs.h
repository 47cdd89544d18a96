// Our own copy of an attempt's log. Nothing here fails: a log is not worth stopping a run for.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun::slurm {

std::uintmax_t bytesHeld(const std::filesystem::path& copy);
void appendToCopy(const std::filesystem::path& path, std::string_view text);
std::string tailOfLog(const RunContext& run, AttemptId attempt);
void appendToLog(const RunContext& run, AttemptId attempt, std::string_view text);

} // namespace forerun::slurm
