// Subtasks in the language.
#pragma once

#include "core/models/layered/objects.h"

namespace forerun::layered {

using ModelFinder = std::function<ModelPointer(const std::string& path, const Location& place)>;

/// Its formulas may use the `known` names. Throws `InputError`.
Subtask readSubtask(const Statement& definition, const std::vector<std::string>& known,
                    const ModelFinder& findModel);

} // namespace forerun::layered
