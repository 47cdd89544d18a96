// How a run stands, for people and for scripts.
#pragma once

#include "app/cli/commands.h"
#include "core/execution/run/run.h"

namespace forerun::cli {

enum class TaskDetail : std::uint8_t {
    Kinds,
    TasksIfFew,
    TasksWithLogs,
};

/// Only the text or only the JSON, as either is costly for a large run.
Answer statusAnswer(const Run& run, TaskDetail detail, bool json);
/// The fields that do not grow with the run.
Tree runHeadingTree(const Run& run);
/// The first few of `Run::failures`, and how many more there are.
void addFailures(const Run& run, Warnings& diagnostics);

} // namespace forerun::cli
