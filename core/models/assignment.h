// Giving a model of the library to steps or to a kind.
#pragma once

#include "core/prediction/model.h"
#include "core/workflow/editing.h"

namespace forerun {

struct Assignment {
    std::string model; ///< Empty takes the model away.
    std::vector<NamedFormula> arguments;
    StepIds steps;
    /// If set, the kind gets the model, and its steps give up their own times.
    std::string kind;
};

void assignModel(Workflow& workflow, const Assignment& assignment);

/// Wherever the workflow refers to them.
void renameModels(Workflow& workflow, const std::map<std::string, std::string>& newNames);

/// The names that the formulas of all these steps can use.
std::vector<std::string> namesInScope(const Workflow& workflow, const StepIds& steps);

} // namespace forerun
