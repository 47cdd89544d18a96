#include "widgets/panels/small_forms.h"

#include "core/formats/native/field_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

namespace forerun {

QString refusalOf(bool done, const Workspace& workspace) {
    return done ? QString() : sentencesOf(workspace.document.problems().front());
}

WorkflowForm::WorkflowForm(Workspace& workspace)
    : workspace_(workspace),
      name_(addLine(tr("Workflow"), tr("its name"),
                    [this](const std::string& text) {
                        return refusalOf(WorkflowEdits(workspace_).renameWorkflow(text),
                                         workspace_);
                    })),
      deadline_(addLine(tr("Deadline"), tr("none, or as in 2h"),
                        [this](const std::string& text) {
                            return refusalOf(WorkflowEdits(workspace_).setDeadline(text),
                                             workspace_);
                        })),
      parameters_(
          addText(tr("Parameters"), tr("n: 100\nsamples: [A, B]"), [this](const std::string& text) {
              return refusalOf(WorkflowEdits(workspace_).setParameters(text), workspace_);
          })) {
    parameters_->setFixedHeight(140);
    QLabel* hint = mutedLabel(tr("Select tasks or an edge to edit them here. A right click on the "
                                 "graph lists all that you can do there."));
    hint->setWordWrap(true);
    addRow({}, hint);
}

bool WorkflowForm::refresh() {
    const auto workflow = workspace_.document.project().workflows.active();
    if (workflow) {
        setValue(name_, workflow->name);
        setValue(deadline_,
                 workflow->deadline ? exactQuantity(*workflow->deadline, dimension::time) : "");
        setValue(parameters_, parametersText(workflow->parameters));
    }
    return workflow != nullptr;
}

EdgeForm::EdgeForm(Workspace& workspace)
    : workspace_(workspace),
      from_(addLine(tr("From"), tr("a task's id"),
                    [this](const std::string& text) { return reconnect({text, link_.child}); })),
      to_(addLine(tr("To"), tr("a task's id"),
                  [this](const std::string& text) { return reconnect({link_.parent, text}); })),
      data_(addFormula(tr("Data"), tr("as in 120MB"),
                       [this](const std::string& text) {
                           return refusalOf(WorkflowEdits(workspace_).setEdgeData(link_, text),
                                            workspace_);
                       })),
      carried_(plainLabel()) {
    addRow(tr("Carries"), carried_);
}

QString EdgeForm::reconnect(const StepLink& link) {
    const bool done = WorkflowEdits(workspace_).link(link, link_);
    if (done) {
        workspace_.selection.selectAll(Selection::Type::Edge, {link.parent, link.child});
    }
    return refusalOf(done, workspace_);
}

bool EdgeForm::refresh() {
    const auto& workload = workspace_.forecaster.workload();
    const auto workflow = workspace_.document.project().workflows.active();
    const auto arc =
        workload && workflow ? workspace_.selection.edgeIn(*workload->graph) : std::nullopt;
    if (!arc) {
        return false;
    }
    const TaskGraph& graph = *workload->graph;
    const StepLink link{graph.stepOf(arc->from).id, graph.stepOf(arc->to).id};
    if (link != link_) {
        finishEditing();
        link_ = link;
    }
    const Step* child = workflow->findStep(link.child);
    if (child == nullptr) {
        return false;
    }
    const auto entry = std::ranges::find(child->after, link.parent, &Dependency::task);
    const auto edge = std::ranges::find(graph.dag.arcs(), *arc);
    const auto bytes = edge == graph.dag.arcs().end()
                           ? std::nullopt
                           : workload->volumes[EdgeId(edge - graph.dag.arcs().begin())].bytes();
    data_->setNames(namesInScope(*workflow, {link.parent}), true);
    setValue(from_, link.parent);
    setValue(to_, link.child);
    setValue(data_,
             entry != child->after.end() && entry->data ? toString(entry->data->expression) : "");
    carried_->setText(bytes ? qt(formatBytes(*bytes)) : tr("unknown"));
    return true;
}

} // namespace forerun
