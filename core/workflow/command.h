// A task's command with its placeholders filled, such that every value stays text to bash.
#pragma once

#include "core/workflow/task_graph.h"

#include <functional>

namespace forerun {

/// A list gives one word for each value where it stands bare, and one text inside quotes.
/// Without an `implementation`, a step that has several is done in its first.
std::string commandOf(const TaskGraph& graph, TaskId task, int cores,
                      const std::string& implementation = {});

/// What `{name}` stands for. Nothing leaves the braces as they are.
using PlaceholderValues =
    std::function<std::optional<std::span<const std::string>>(std::string_view name)>;

/// The same for any command. Throws `InputError`, at `location` and naming `task`, for a value that
/// cannot be quoted where it stands.
std::string fillCommand(std::string_view command, const PlaceholderValues& valuesOf,
                        const Location& location, const std::string& task);

/// Whether the program only runs what it is given, so that its name says nothing of the work.
bool isInterpreter(std::string_view program);

/// `text` as a single word of bash.
std::string shellWord(std::string_view text);

} // namespace forerun
