#include "widgets/dag/workflow_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/task_search.h"
#include "widgets/dag/graph_canvas.h"

namespace forerun {
namespace {

constexpr std::size_t mostUnfolded = 40; // A larger workflow opens folded by kind.

} // namespace

WorkflowView::WorkflowView(Workspace& workspace)
    : ForecastView(workspace, Needs::Workload), workspace_(workspace),
      search_(new TaskSearch(workspace, *this)), canvas_(new GraphCanvas(workspace)),
      job_(workspace.activity, tr("Laying out")) {
    QToolBar* bar = viewToolBar(tr("Workflow tools"));
    addZoomActions(
        *bar, *this, [this](double factor) { canvas_->zoom(factor, canvas_->rect().center()); },
        [this] { canvas_->showAll(); });
    bar->addSeparator();
    foldAll_ = addViewAction(*bar, *this, {}, tr("Fold by Kind"), {Qt::Key_K});
    foldAll_->setCheckable(true);
    bar->addWidget(search_);
    tightColumn(content(), {bar, canvas_});
    setFocusProxy(canvas_);

    connect(foldAll_, &QAction::triggered, this, &WorkflowView::foldAll);
    connect(canvas_, &GraphCanvas::foldToggled, this, &WorkflowView::toggleFold);
    connect(search_, &TaskSearch::changed, this, &WorkflowView::emphasise);
    connect(&workspace.forecaster, &Forecaster::changed, this, &WorkflowView::followWorkload);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { foldAll(true); });
}

void WorkflowView::showEvent(QShowEvent* /*event*/) {
    followWorkload();
}

// Nothing is laid out while another view is in front.
void WorkflowView::followWorkload() {
    const auto& workload = workspace_.forecaster.workload();
    if (workload == workload_ || !isVisible()) {
        return;
    }
    const auto isLarge = [](const Workload& other) {
        return other.graph->tasks.size() > mostUnfolded;
    };
    const bool alike = workload && workload_ && workload->graph->kinds == workload_->graph->kinds &&
                       isLarge(*workload) == isLarge(*workload_);
    workload_ = workload;
    if (!workload_) {
        job_.abandon();
        canvas_->setPicture(nullptr);
    } else if (alike) {
        layOut();
    } else {
        foldAll(isLarge(*workload_));
    }
}

void WorkflowView::foldAll(bool fold) {
    folded_.clear();
    if (workload_ && fold) {
        for (const KindId kind : workload_->graph->kinds.ids()) {
            folded_.insert(kind);
        }
    }
    layOut();
}

void WorkflowView::toggleFold(KindId kind) {
    if (!folded_.insert(kind).second) {
        folded_.erase(kind);
    }
    layOut();
}

void WorkflowView::layOut() {
    if (!workload_) {
        return;
    }
    foldAll_->setChecked(folded_.size() == workload_->graph->kinds.size());
    job_.start([this, workload = workload_, folded = folded_](const Progress& progress) {
        return [this, picture = std::make_shared<const GraphPicture>(workload, folded, progress)] {
            canvas_->setPicture(picture);
            emphasise();
        };
    });
}

void WorkflowView::emphasise() {
    // The search is of the newest workload, and the picture may still be of the one before.
    const auto& picture = canvas_->picture();
    if (picture && search_->isActive() &&
        &picture->workload() == workspace_.forecaster.workload().get()) {
        canvas_->setMatches([this](TaskId task) { return search_->matches(task); });
    } else {
        canvas_->setMatches(nullptr);
    }
}

} // namespace forerun
