// Profiles a program at some sizes, and adds its model to the project.
#pragma once

#include "core/execution/profile/profiler.h"
#include "widgets/models/dialogs/program_dialog.h"

class QCheckBox;

namespace forerun {

class ProfileDialog : public ProgramDialog {
    Q_OBJECT

public:
    ProfileDialog(Workspace& workspace, QWidget* parent);

private:
    Work workFor(const Trial& grid) override;
    static Made profile(const Profiling& profiling, const Progress& progress, const Teller& tell);

    QCheckBox* pages_;
};

} // namespace forerun
