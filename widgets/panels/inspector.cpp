#include "widgets/panels/inspector.h"

#include "widgets/common/controls.h"
#include "widgets/panels/details_page.h"
#include "widgets/panels/small_forms.h"
#include "widgets/panels/task_form.h"

#include <QScrollArea>

namespace forerun {
namespace {

constexpr int editTab = 1;

} // namespace

Inspector::Inspector(Workspace& workspace)
    : workspace_(workspace), workflowForm_(new WorkflowForm(workspace)),
      taskForm_(new TaskForm(workspace)), edgeForm_(new EdgeForm(workspace)) {
    auto* forms = new QWidget;
    tightColumn(forms, {workflowForm_, taskForm_, edgeForm_})->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus); // It follows the focus of its fields.
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(forms);
    setAccessibleName(tr("Inspector"));
    setDocumentMode(true);
    addTab(new DetailsPage(workspace), tr("Details"));
    addTab(scroll, tr("Edit"));

    connect(&workspace.selection, &Selection::editingWanted, this,
            [this](bool wanted) { setCurrentIndex(wanted ? editTab : 0); });
    connect(&workspace.selection, &Selection::renameWanted, this, [this] {
        setCurrentIndex(editTab);
        taskForm_->startRenaming();
    });
    connect(&workspace.selection, &Selection::changed, this, &Inspector::refresh);
    connect(&workspace.document, &Document::projectChanged, this, &Inspector::refresh);
    connect(&workspace.forecaster, &Forecaster::changed, this, &Inspector::refresh);
    connect(this, &QTabWidget::currentChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    if (currentIndex() != editTab) {
        return;
    }
    const bool tasks = taskForm_->refresh();
    const bool edge = edgeForm_->refresh();
    const bool workflow = workflowForm_->refresh();
    taskForm_->setVisible(tasks);
    edgeForm_->setVisible(edge);
    workflowForm_->setVisible(workflow && !tasks && !edge);
}

} // namespace forerun
