// What one file holds, in the project's own terms.
#pragma once

#include "core/pool/pool.h"
#include "core/prediction/model.h"
#include "core/workflow/workflow.h"

namespace forerun {

/// A workflow with the models that it uses, or a pool, or a single model.
struct Contents {
    std::string format;
    std::shared_ptr<const Workflow> workflow;
    std::shared_ptr<const Pool> pool;
    ModelLibrary models;
};

} // namespace forerun
