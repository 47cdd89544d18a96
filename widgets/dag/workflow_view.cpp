#include "widgets/dag/workflow_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/gantt/task_search.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/model_dialogs.h"
#include "widgets/dag/graph_commands.h"
#include "widgets/dag/minimap.h"
#include "widgets/dag/model_shelf.h"

#include <QComboBox>
#include <QPushButton>
#include <QShowEvent>

namespace forerun {
namespace {

// A workflow opens folded by kind if it is larger than this, and folds when one edit adds as much.
constexpr std::size_t mostUnfolded = 40;

} // namespace

WorkflowView::WorkflowView(Workspace& workspace)
    : ForecastView(workspace, Needs::Workload), workspace_(workspace),
      search_(new TaskSearch(workspace, *this)), canvas_(new GraphCanvas(workspace)),
      colourBy_(new QComboBox), job_(workspace.activity, tr("Laying out")) {
    setManualPage(*this, "editor");
    tightColumn(content(), {makeToolBar(), canvas_, makeLibrary()});
    setFocusProxy(canvas_);
    new GraphCommands(workspace, *canvas_);
    new Minimap(*canvas_);

    connect(canvas_, &GraphCanvas::foldToggled, this, &WorkflowView::toggleFold);
    connect(search_, &TaskSearch::changed, this, &WorkflowView::restyle);
    connect(&workspace.forecaster, &Forecaster::changed, this, &WorkflowView::followWorkload);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { foldAll(true); });
}

QToolBar* WorkflowView::makeToolBar() {
    QToolBar* bar = viewToolBar(tr("Workflow tools"));
    addZoomActions(
        *bar, *this, [this](double factor) { canvas_->zoom(factor, canvas_->rect().center()); },
        [this] { canvas_->showAll(); });
    bar->addSeparator();
    foldAll_ = addViewAction(*bar, *this, {}, tr("Fold by Kind"), {Qt::Key_K});
    foldAll_->setCheckable(true);
    relatives_ = addViewAction(*bar, *this, {}, tr("Upstream and Downstream"), {Qt::Key_U});
    relatives_->setCheckable(true);
    relatives_->setChecked(true);
    colourBy_->setAccessibleName(tr("Colour by"));
    colourBy_->addItems({tr("Colour by kind"), tr("Colour by time"), tr("Colour by slack")});
    bar->addWidget(colourBy_);
    bar->addWidget(search_);
    connect(foldAll_, &QAction::triggered, this, &WorkflowView::foldAll);
    connect(relatives_, &QAction::toggled, this, &WorkflowView::restyle);
    connect(colourBy_, &QComboBox::currentIndexChanged, this, &WorkflowView::restyle);
    return bar;
}

QWidget* WorkflowView::makeLibrary() {
    auto* create = new QPushButton(tr("New Model…"));
    create->setAccessibleName(tr("New model"));
    connect(create, &QPushButton::clicked, this, [this] { editModel(workspace_, {}, this); });
    auto* row = new QWidget;
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(mutedLabel(tr("Models")));
    layout->addWidget(new ModelShelf(workspace_), 1);
    layout->addWidget(create);
    return row;
}

void WorkflowView::showEvent(QShowEvent* event) {
    followWorkload();
    if (!event->spontaneous()) {
        emit workspace_.selection.editingWanted(true);
    }
}

void WorkflowView::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        emit workspace_.selection.editingWanted(false);
    }
}

// Nothing is laid out while another view is in front.
void WorkflowView::followWorkload() {
    const auto& workload = workspace_.forecaster.workload();
    if (!isVisible() || workload == workload_) {
        restyle();
        return;
    }
    const auto last = std::exchange(workload_, workload);
    if (!workload) {
        job_.abandon();
        canvas_->setPicture(nullptr);
        return;
    }
    const Shelf<Workflow>& shelf = workspace_.document.project().workflows;
    const auto entry = std::ranges::find(shelf.entries, shelf.activeId, &Entry<Workflow>::id);
    const std::pair shown(shelf.activeId,
                          entry == shelf.entries.end() ? std::string() : entry->origin);
    const bool another = shown != std::exchange(shownEntry_, shown) || !last;
    const std::size_t count = workload->graph->tasks.size();
    if (another || count > last->graph->tasks.size() + mostUnfolded) {
        foldAll(count > mostUnfolded);
    } else {
        layOut(false);
    }
}

void WorkflowView::foldAll(bool fold) {
    folded_.clear();
    if (workload_ && fold) {
        folded_.insert(workload_->graph->kinds.begin(), workload_->graph->kinds.end());
    }
    layOut(true);
}

void WorkflowView::toggleFold(KindId kind) {
    const std::string& name = canvas_->picture()->tasks().kinds[kind];
    if (!folded_.insert(name).second) {
        folded_.erase(name);
    }
    layOut(true);
}

void WorkflowView::layOut(bool thenShowAll) {
    if (!workload_) {
        return;
    }
    std::set<KindId> folded;
    for (const KindId kind : workload_->graph->kinds.ids()) {
        if (folded_.contains(workload_->graph->kinds[kind])) {
            folded.insert(kind);
        }
    }
    foldAll_->setChecked(!folded.empty() && folded.size() == workload_->graph->kinds.size());
    wantsAllShown_ |= thenShowAll;
    job_.start([this, workload = workload_, folded,
                previous = canvas_->picture()](const Progress& progress) {
        return [this, picture = std::make_shared<const GraphPicture>(workload, folded,
                                                                     previous.get(), progress)] {
            canvas_->setPicture(picture);
            if (std::exchange(wantsAllShown_, false)) {
                canvas_->showAll();
            }
        };
    });
}

void WorkflowView::restyle() {
    GraphStyle::Options options{static_cast<ColourBy>(colourBy_->currentIndex()),
                                relatives_->isChecked()};
    if (search_->isActive()) {
        options.matches = [this](TaskId task) { return search_->matches(task); };
    }
    canvas_->setOptions(options);
}

} // namespace forerun
