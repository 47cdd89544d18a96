// The two questions around models that need a window of their own.
#pragma once

#include "core/models/assignment.h"
#include "widgets/document/workspace.h"

class QWidget;

namespace forerun {

/// Writes a new formula model into the library, or changes the one of that name. A model of another
/// kind has no formulas to type, and opens in the Models view.
void editModel(Workspace& workspace, const std::string& name, QWidget* parent);

/// Gives a model to the steps or the kind. If it has parameters that they cannot see, or with
/// `alwaysAsk`, the user first says what each stands for.
void assignWithMapping(Workspace& workspace, Assignment assignment, bool alwaysAsk,
                       QWidget* parent);

} // namespace forerun
