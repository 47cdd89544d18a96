// The time, memory and cores to request for each kind of task, as a table and as text to use.
#pragma once

class QWidget;

namespace forerun {

struct Workspace;

/// The dialog follows the project, and deletes itself when it is closed.
void showAdviceDialog(Workspace& workspace, QWidget* parent);

} // namespace forerun
