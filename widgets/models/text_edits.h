// Keeps what is typed into a model's editor, if it reads.
#pragma once

#include "core/prediction/model.h"
#include "widgets/common/code_editor.h"
#include "widgets/document/workspace.h"

namespace forerun {

/// It gets the model as it is stored, and the name for the text. It may throw `InputError`.
using ModelRemaker =
    std::function<ModelPointer(const StoredModel& stored, const std::string& file)>;

/// Replaces `model` in the project's library, or shows in the editor why it cannot.
void adoptEditedText(Workspace& workspace, CodeEditor& editor, const ModelPointer& model,
                     const ModelRemaker& remake);

} // namespace forerun
