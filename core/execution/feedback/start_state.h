// How a run stands, in the terms that a scheduler starts from.
#pragma once

#include "core/execution/outlook/prospects.h"

namespace forerun {

/// The finished and the running tasks of `states`, and as busy for good the nodes that are avoided.
StartState startStateOf(const Run& run, const IdVector<TaskId, TaskState>& states,
                        const Prospects& prospects, const std::vector<Avoidance>& avoided);

/// Where the attempt's task would end first if it began anew on other nodes than the attempt's. The
/// task must be open, and its parents started.
std::optional<Placement> placementElsewhere(const Problem& problem, const RunPlan& plan,
                                            const AttemptFacts& attempt,
                                            const std::vector<Avoidance>& avoided);

} // namespace forerun
