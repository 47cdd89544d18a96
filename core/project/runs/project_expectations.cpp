#include "core/project/runs/project_expectations.h"

#include "core/base/files.h"
#include "core/models/binding.h"

namespace forerun {

std::shared_ptr<const Expectations> expectationsOf(const Project& project,
                                                   const std::filesystem::path& log,
                                                   Warnings& warnings, const Progress& progress) {
    auto expectations = std::make_shared<Expectations>();
    if (const auto workflow = project.workflows.active()) {
        expectations->addWorkflow(workloadOf(workflow, *project.models, warnings, progress),
                                  warnings);
    }
    expectations->addModels(*project.models);
    for (const Entry<RecordSet>& entry : project.records.entries) {
        if (entry.origin != absolutePath(log).string()) {
            expectations->addEarlierRun(*entry.value);
        }
    }
    return expectations;
}

} // namespace forerun
