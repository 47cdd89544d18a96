// Cores and nodes as the model kinds see them: as two more names beside the parameters.
#pragma once

#include "core/prediction/model.h"

namespace forerun {

Scope withAllocation(Scope arguments, const Allocation& allocation);
/// The names that a model gives sensitivities for.
std::vector<std::string> namesWithAllocation(const Model& model);
/// Why a time that needs `names` has no value in `scope`.
std::string whyUnknown(std::vector<std::string> names, const Scope& scope);

} // namespace forerun
