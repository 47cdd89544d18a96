#include "core/models/allocation_scope.h"

#include "core/base/text.h"
#include "core/workflow/workflow.h"

#include <fmt/format.h>

namespace forerun {

Scope withAllocation(Scope arguments, const Allocation& allocation) {
    arguments.set(builtin::cores, allocation.cores);
    arguments.set(builtin::nodes, allocation.nodes);
    return arguments;
}

std::vector<std::string> namesWithAllocation(const Model& model) {
    std::vector<std::string> names = model.parameters();
    names.emplace_back(builtin::cores);
    names.emplace_back(builtin::nodes);
    return names;
}

std::string whyUnknown(std::vector<std::string> names, const Scope& scope) {
    std::erase_if(names, [&](const std::string& name) { return scope.find(name).has_value(); });
    return fmt::format("its time depends on {}, which is unknown", listOf(names));
}

} // namespace forerun
