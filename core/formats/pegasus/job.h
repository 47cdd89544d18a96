// What a job's profiles and files mean, which is the same in DAX and in YAML.
#pragma once

#include "core/formats/imported/workflow_builder.h"

namespace forerun::pegasus {

struct Profile {
    std::string space; ///< "pegasus", "condor", "dagman", ...
    std::string key;
    std::string value;
    int line = 0;
};

/// Takes over a time, cores, nodes, memory or retries. Other profiles do not bear on a plan.
void applyProfile(WorkflowBuilder& builder, StepId job, const Profile& profile);
/// `link` is "input", "output" or "inout". Other uses, such as checkpoints, move no data.
void addUse(WorkflowBuilder& builder, StepId job, std::string_view link, const std::string& file,
            std::optional<double> bytes);
/// One task for a whole sub-workflow, which Pegasus plans only when the run reaches it.
StepId addSubWorkflow(WorkflowBuilder& builder, std::string id, int line);

} // namespace forerun::pegasus
