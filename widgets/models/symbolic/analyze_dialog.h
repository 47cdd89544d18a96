// Analyzes the source of a C function, and adds its model to the project.
#pragma once

#include "widgets/models/dialogs/program_dialog.h"

namespace forerun {

class AnalyzeDialog : public ProgramDialog {
    Q_OBJECT

public:
    AnalyzeDialog(Workspace& workspace, QWidget* parent);

private:
    Work workFor(const Trial& grid) override;
    /// What is left for the user to fill, if anything.
    static QString remarkOn(const std::vector<std::string>& openUnknowns);

    QLineEdit* function_;
    QLineEdit* flags_;
    QLineEdit* settings_;
    QLineEdit* profile_;
};

} // namespace forerun
