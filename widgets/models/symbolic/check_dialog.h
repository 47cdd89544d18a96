// Checks an annotated program's assertions, and adds its model to the project.
#pragma once

#include "widgets/models/dialogs/program_dialog.h"

namespace forerun {

class CheckDialog : public ProgramDialog {
    Q_OBJECT

public:
    CheckDialog(Workspace& workspace, QWidget* parent);

private:
    Work workFor(const Trial& grid) override;

    QLineEdit* traces_;
};

} // namespace forerun
