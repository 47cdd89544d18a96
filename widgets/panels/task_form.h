// The inspector's form for the selected tasks. A change goes to all of them, and to every task
// that the same `foreach` makes.
#pragma once

#include "core/models/assignment.h"
#include "widgets/common/form.h"
#include "widgets/document/workspace.h"

class QComboBox;
class QPushButton;

namespace forerun {

class ModelCurve;

class TaskForm : public Form {
    Q_OBJECT

public:
    explicit TaskForm(Workspace& workspace);

    /// Shows the present values, and returns whether any task is selected.
    bool refresh();
    void startRenaming();

private:
    struct Found {
        std::weak_ptr<const Workflow> workflow;
        std::vector<const Step*> steps; ///< Of a large selection, only the first ones.
        std::vector<std::string> names; ///< Those that their formulas may use.
    };

    const std::vector<const Step*>& stepsOf(const std::shared_ptr<const Workflow>& workflow);
    Commit setterOf(const char* key);
    void addTimingFields();
    StepIds selectedSteps(const Workflow& workflow) const;
    void showModel(const Workflow& workflow, const std::vector<const Step*>& steps);
    void assign(bool remap);
    void plot();

    Workspace& workspace_;
    StepIds steps_;
    Found found_;
    std::vector<std::pair<const char*, QWidget*>> fields_;
    QLabel* heading_;
    QLineEdit* id_ = nullptr;
    FormulaEdit* time_ = nullptr;
    FormulaEdit* memory_ = nullptr;
    QComboBox* model_;
    QPushButton* mapping_;
    ModelCurve* curve_;
};

} // namespace forerun
