// The queries that ask for what a workflow can use.
#pragma once

#include "core/pool/pool.h"
#include "core/prediction/workload.h"

namespace forerun {

/// Each asks for enough of the fastest nodes to run the workflow's widest stretch at once: from
/// anywhere, from one site, or from one cluster. Which is best depends on the data that tasks pass
/// on. Tasks that do not fit the fastest nodes get an aggregate of their own.
std::vector<std::string> deriveQueries(const Workload& workload, const Pool& pool);

} // namespace forerun
