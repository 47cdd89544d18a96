// Cores and nodes as the model kinds see them: as two more names beside the parameters.
#pragma once

#include "core/prediction/model.h"

namespace forerun {

Scope withAllocation(Scope arguments, const Allocation& allocation);
/// A core for each rank, on as few of the machine's nodes as have them.
Allocation allocationForRanks(Machine machine, int ranks);
/// The `cores` and `nodes` that a question names. With neither, those for the model's ranks.
/// Throws `InputError`.
Allocation allocationAsked(const Model& model, const Scope& point, Machine machine = {});

/// The names that a model gives sensitivities for.
std::vector<std::string> namesWithAllocation(const Model& model);
/// Gives the equations the inputs that their formulas use. `cores` and `nodes` may be left out.
Equations withInputs(Equations equations, const Model& model);

/// Why a time that needs `names` has no value in `scope`.
std::string whyUnknown(std::vector<std::string> names, const Scope& scope);

} // namespace forerun
