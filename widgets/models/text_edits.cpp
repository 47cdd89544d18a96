#include "widgets/models/text_edits.h"

#include "widgets/document/workflow_edits.h"

namespace forerun {

void adoptEditedText(Workspace& workspace, CodeEditor& editor, const ModelPointer& model,
                     const ModelRemaker& remake) {
    const std::string file = "the text";
    const ModelLibrary& library = *workspace.document.project().models;
    const auto own =
        std::ranges::find(library, model, [](const auto& entry) { return entry.second.model; });
    if (own == library.end()) {
        return;
    }
    try {
        StoredModel stored = own->second;
        stored.model = remake(stored, file);
        if (!WorkflowEdits(workspace).storeModel(std::string(own->first), stored)) {
            editor.showFault(workspace.document.problems().front(), false);
        }
    } catch (const InputError& error) {
        editor.showFault(error.diagnostic(), error.diagnostic().location.file == file);
    }
}

} // namespace forerun
