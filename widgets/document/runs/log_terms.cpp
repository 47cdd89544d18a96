#include "widgets/document/runs/log_terms.h"

#include "core/execution/attach/attachment.h"
#include "core/project/runs/project_expectations.h"

namespace forerun {

// The Problems panel tells what is wrong with a workflow, which must not hide the run.
Run LogTerms::attachTo(const std::filesystem::path& place, const Progress& progress) const {
    AttachOptions options{.total = total};
    Warnings toldElsewhere;
    try {
        options.expectations = expectationsOf(project, place, toldElsewhere, progress);
    } catch (const InputError&) {
        options.expectations = expectationsOf({.records = project.records}, place, toldElsewhere);
    }
    return forerun::attachTo(place, std::move(options), progress);
}

} // namespace forerun
