// The indices of a workflow and of its task graph.
#pragma once

#include "core/base/id.h"

namespace forerun {

using StepId = Id<struct StepTag>;
using TaskId = Id<struct TaskTag>;
using EdgeId = Id<struct EdgeTag>;
using KindId = Id<struct KindTag>;

} // namespace forerun
