#include "core/models/allocation_scope.h"

#include "core/base/text.h"
#include "core/workflow/workflow.h"

#include "core/base/units.h"
#include <cmath>
#include <fmt/format.h>

namespace forerun {

Scope withAllocation(Scope arguments, const Allocation& allocation) {
    arguments.set(builtin::cores, allocation.cores);
    arguments.set(builtin::nodes, allocation.nodes);
    return arguments;
}

Allocation allocationForRanks(Machine machine, int ranks) {
    const int cores = std::min(ranks, machine.cores.value_or(1));
    return {std::move(machine), (ranks + cores - 1) / cores, cores};
}

Allocation allocationAsked(const Model& model, const Scope& point, Machine machine) {
    const auto countOf = [&](std::string_view name, int most) {
        const double value = point.find(name).value_or(1);
        if (value < 1 || value > most || value != std::floor(value)) {
            throw InputError({}, fmt::format("there cannot be {}={}", name, formatNumber(value)),
                             fmt::format("give a whole number from 1 to {}", most));
        }
        return static_cast<int>(value);
    };
    const auto ranks = model.ranks(point);
    if (!ranks || point.find(builtin::cores) || point.find(builtin::nodes)) {
        return {std::move(machine), countOf(builtin::nodes, mostNodesOfTask),
                countOf(builtin::cores, mostCores)};
    }
    return allocationForRanks(std::move(machine),
                              static_cast<int>(std::clamp(std::ceil(*ranks), 1.0, 1e9)));
}

std::vector<std::string> namesWithAllocation(const Model& model) {
    std::vector<std::string> names = model.parameters();
    names.emplace_back(builtin::cores);
    names.emplace_back(builtin::nodes);
    return names;
}

Equations withInputs(Equations equations, const Model& model) {
    equations.inputs = model.parameters();
    for (const std::string_view name : {builtin::cores, builtin::nodes}) {
        const auto usesIt = [&](const NamedFormula& entry) {
            return std::ranges::count(entry.formula.names(), name) > 0;
        };
        if (std::ranges::any_of(equations.steps, usesIt) ||
            std::ranges::any_of(equations.results, usesIt)) {
            equations.inputs.emplace_back(name);
            equations.defaults.set(name, 1);
        }
    }
    return equations;
}

std::string whyUnknown(std::vector<std::string> names, const Scope& scope) {
    std::erase_if(names, [&](const std::string& name) { return scope.find(name).has_value(); });
    return fmt::format("its time depends on {}, which is unknown", listOf(names));
}

} // namespace forerun
