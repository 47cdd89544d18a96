#include "core/formats/pegasus/job.h"

#include "core/base/text.h"
#include "core/formats/imported/condor_memory.h"

namespace forerun::pegasus {

void applyProfile(WorkflowBuilder& builder, StepId job, const Profile& profile) {
    const std::string name = lowerCase(profile.space + "." + profile.key);
    const Location where = builder.at(profile.line);
    const auto number = [&] { return builder.amount(profile.value, profile.key, where); };
    if (name == "pegasus.runtime" || name == "pegasus.job.runtime") {
        builder.setTime(job, number());
    } else if (name == "pegasus.cores" || name == "condor.request_cpus") {
        builder.setCores(job, number());
    } else if (name == "pegasus.memory" || name == "condor.request_memory") {
        builder.setMemory(job, condorMemory(builder, profile.value, where));
    } else if (name == "dagman.retry") {
        builder.setRetries(job, number());
    } else if (name == "pegasus.nodes" && number() > 1.0) {
        builder.warn(where, "a job's 'nodes' is left out, so all its cores are on one node",
                     "export to YAML, and set 'nodes' and 'cores' there");
    }
}

void addUse(WorkflowBuilder& builder, StepId job, std::string_view link, const std::string& file,
            std::optional<double> bytes) {
    const std::string direction = lowerCase(link);
    if (direction == "input" || direction == "inout") {
        builder.addFile(job, false, file, bytes);
    }
    if (direction == "output" || direction == "inout") {
        builder.addFile(job, true, file, bytes);
    }
}

StepId addSubWorkflow(WorkflowBuilder& builder, std::string id, int line) {
    builder.warn(builder.at(line), "a sub-workflow is read as one task",
                 "open its own file to plan it, and give this task that time");
    return builder.add(std::move(id), "sub-workflow", line);
}

} // namespace forerun::pegasus
