// What one file holds, in the project's own terms.
#pragma once

#include "core/pool/pool.h"
#include "core/prediction/model.h"
#include "core/records/record.h"
#include "core/workflow/workflow.h"

namespace forerun {

/// A workflow with the models that it uses, or a pool, or a single model, or records. The trace
/// of a past run may be both a workflow and records.
struct Contents {
    std::string format;
    std::shared_ptr<const Workflow> workflow;
    std::shared_ptr<const Pool> pool;
    ModelLibrary models;
    std::shared_ptr<const RecordSet> records;
    /// Its workflow is only what a log lets one piece together, so a better one is preferred.
    bool chieflyRecords = false;
};

} // namespace forerun
