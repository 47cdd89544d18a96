#include "core/formats/exported_workload.h"

#include "core/models/binding.h"

#include <fmt/format.h>

namespace forerun {

Workload exportedWorkload(const Contents& contents, std::string_view format,
                          const std::filesystem::path& target) {
    if (!contents.workflow) {
        throw InputError({target.string()}, fmt::format("{} holds only workflows", format),
                         "export this to YAML");
    }
    Warnings toldOnReading;
    return workloadOf(contents.workflow, contents.models, toldOnReading);
}

} // namespace forerun
