// What a submit description and a node's VARS say of a task: its command, cores and memory.
#pragma once

#include "core/formats/imported/workflow_builder.h"

namespace forerun::dagman {

/// By name in lower case. The arguments of `queue` are under that name.
using Macros = std::map<std::string, std::string>;

Macros parseSubmit(std::string_view text);
/// Adds each `name="value"` of a VARS line.
void addVariables(std::string_view line, Macros& macros);
void applySubmit(WorkflowBuilder& builder, StepId step, const Macros& macros,
                 const Location& where);

} // namespace forerun::dagman
