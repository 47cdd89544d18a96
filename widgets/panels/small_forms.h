// The inspector's forms for the workflow as a whole and for an edge. `refresh` shows the present
// values, and returns whether the form has anything to edit.
#pragma once

#include "widgets/common/form.h"
#include "widgets/document/workflow_edits.h"

namespace forerun {

/// What a form's field says about an edit: nothing, or why it was refused.
QString refusalOf(bool done, const Workspace& workspace);

class WorkflowForm : public Form {
    Q_OBJECT

public:
    explicit WorkflowForm(Workspace& workspace);
    bool refresh();

private:
    Workspace& workspace_;
    QLineEdit* name_;
    QLineEdit* deadline_;
    QWidget* parameters_;
};

class EdgeForm : public Form {
    Q_OBJECT

public:
    explicit EdgeForm(Workspace& workspace);
    bool refresh();

private:
    QString reconnect(const StepLink& link);

    Workspace& workspace_;
    StepLink link_;
    QLineEdit* from_;
    QLineEdit* to_;
    FormulaEdit* data_;
    QLabel* carried_;
};

} // namespace forerun
