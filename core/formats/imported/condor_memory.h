// Memory as HTCondor and Pegasus request it.
#pragma once

#include "core/formats/imported/workflow_builder.h"

namespace forerun {

/// "512", "2 GB" or "2G": mebibytes without a unit, and powers of 1024 with one.
std::optional<double> condorMemory(WorkflowBuilder& builder, std::string_view text,
                                   const Location& where);

} // namespace forerun
