// The panel on the right: the selection's details, and a form to edit it.
#pragma once

#include "widgets/document/workspace.h"

#include <QTabWidget>

namespace forerun {

class EdgeForm;
class TaskForm;
class WorkflowForm;

class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    WorkflowForm* workflowForm_;
    TaskForm* taskForm_;
    EdgeForm* edgeForm_;
};

} // namespace forerun
