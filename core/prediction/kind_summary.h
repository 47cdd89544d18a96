// A workload added up by task kind, which is how people read a large workflow.
#pragma once

#include "core/prediction/workload.h"

namespace forerun {

/// Times are means on a node of speed 1, and cover only the tasks that have one.
struct KindSummary {
    TaskId example; ///< Its first task.
    std::size_t tasks = 0;
    std::size_t timedTasks = 0;
    double shortest = 0;
    double longest = 0;
    double coreSeconds = 0;
    std::optional<double> mostMemory;
    bool sharesModel = true; ///< All its tasks have the example's model.
};

IdVector<KindId, KindSummary> summariseKinds(const Workload& workload);

} // namespace forerun
