#include "widgets/gantt/planning_menu.h"

#include "widgets/document/workflow_edits.h"

#include <QActionGroup>

namespace forerun {

PlanningMenu::PlanningMenu(Workspace& workspace, QWidget& view)
    : QMenu(&view), workspace_(workspace) {
    addEfforts();
    addSeparator();
    addPercentiles();
    addSeparator();
    contention_ = addSwitch(tr("Transfers Share the Network"), &Planning::contention);
    hybrid_ = addSwitch(tr("Unpredictable Tasks Take Any Idle Node"), &Planning::hybrid);
    addSeparator();
    QAction* pin =
        addAction(tr("Pin or Unpin the Selected Task"), Qt::Key_P, this, &PlanningMenu::togglePin);
    pin->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    view.addAction(pin);
    unpinAll_ =
        addAction(tr("Remove All Pins"), this, [this] { WorkflowEdits(workspace_).unpin({}); });
    connect(&workspace.document, &Document::projectChanged, this, &PlanningMenu::refresh);
    refresh();
}

void PlanningMenu::addEfforts() {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, double share) {
        QAction* action =
            addAction(text, this, [this, share] { workspace_.forecaster.setEffort(share); });
        action->setCheckable(true);
        action->setChecked(share == workspace_.forecaster.effort().share);
        group->addAction(action);
    };
    add(tr("No Search"), 0);
    add(tr("Usual Search"), 1);
    add(tr("Search 10 Times as Long"), 10);
    add(tr("Search 100 Times as Long"), 100);
}

void PlanningMenu::addPercentiles() {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const std::optional<double> percentile : {std::optional<double>(), {75}, {90}, {95}}) {
        const QString text = percentile ? tr("Plan on the %1th Percentile").arg(*percentile)
                                        : tr("Plan on Mean Times");
        percentiles_[percentile] = addAction(text, this, [this, percentile] {
            change([&](Planning& planning) { planning.percentile = percentile; });
        });
        percentiles_[percentile]->setCheckable(true);
        group->addAction(percentiles_[percentile]);
    }
}

QAction* PlanningMenu::addSwitch(const QString& text, bool Planning::* option) {
    QAction* action = addAction(text, this, [this, option](bool isOn) {
        change([&](Planning& planning) { planning.*option = isOn; });
    });
    action->setCheckable(true);
    return action;
}

void PlanningMenu::change(const std::function<void(Planning&)>& edit) {
    WorkflowEdits(workspace_).changePlanning(edit);
    refresh();
}

void PlanningMenu::togglePin() {
    const auto& forecast = workspace_.forecaster.forecast();
    const auto task =
        forecast ? workspace_.selection.taskIn(forecast->problem.graph()) : std::nullopt;
    if (!task || !forecast->plan.placements[*task]) {
        return;
    }
    const TaskGraph& graph = forecast->problem.graph();
    const std::string& name = graph.tasks[*task].name;
    if (forecast->problem.pinOf(*task) != nullptr) {
        const bool isOwn = std::ranges::count(graph.workflow->pins, name, &Pin::task) > 0;
        WorkflowEdits(workspace_).unpin(isOwn ? name : graph.stepOf(*task).id);
    } else {
        const auto [cluster, node] = forecast->plan.placements[*task]->place.firstNode();
        WorkflowEdits(workspace_)
            .pin({name, forecast->problem.pool().clusters[cluster].name, node});
    }
}

void PlanningMenu::refresh() {
    const auto workflow = workspace_.document.project().workflows.active();
    static const Planning none;
    const Planning& planning = workflow ? workflow->planning : none;
    for (const auto& [percentile, action] : percentiles_) {
        action->setChecked(percentile == planning.percentile);
    }
    contention_->setChecked(planning.contention);
    hybrid_->setChecked(planning.hybrid);
    unpinAll_->setEnabled(workflow && !workflow->pins.empty());
}

} // namespace forerun
