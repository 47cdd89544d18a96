// A task's command with its placeholders filled, such that every value stays text to bash.
#pragma once

#include "core/workflow/task_graph.h"

namespace forerun {

/// A list gives one word for each value where it stands bare, and one text inside quotes.
std::string commandOf(const TaskGraph& graph, TaskId task, int cores);

/// `text` as a single word of bash.
std::string shellWord(std::string_view text);

} // namespace forerun
