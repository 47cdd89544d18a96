// The record of one task of a WfFormat execution.
#pragma once

#include "core/base/tree.h"
#include "core/records/record.h"
#include "core/workflow/workflow.h"

namespace forerun {

/// `step` is the task as it was read, and `run` tells this execution from others. Nothing if the
/// task has no run time. Figures that the workflow does not need are unknown if they are faulty.
std::optional<Record> recordOfExecution(const Step& step, const Tree& execution,
                                        std::string_view run, bool isByPegasus);

} // namespace forerun
