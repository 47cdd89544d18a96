// What the model-fit viewer looks at: a fit, and the place that it has in the workflow.
#pragma once

#include "core/prediction/workload.h"
#include "core/project/study.h"

namespace forerun {

struct FitSubject {
    std::string name;
    /// Null with neither records nor a scaling model. It keeps its records alive.
    std::shared_ptr<const GroupFit> fit;
    std::vector<Scope> tasks; ///< The values of the kind's tasks, or of a sample of very many.
    std::string command;      ///< For a trial.
    bool isUnused = false;    ///< Its records make a model that the kind does not have.
};

/// A fit with the model's laws and no records, or null if it is no scaling model.
std::shared_ptr<const GroupFit> fitOfModel(const std::string& name, const ModelPointer& model);

std::vector<Scope> valuesOfTasks(const Workload& workload, KindId kind);

} // namespace forerun
