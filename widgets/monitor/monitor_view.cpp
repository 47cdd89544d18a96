#include "widgets/monitor/monitor_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/empty_page.h"
#include "widgets/common/facts/attempt_facts.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/monitor/contracts/contracts_page.h"
#include "widgets/monitor/job_pane.h"
#include "widgets/monitor/kind_table.h"
#include "widgets/monitor/output_pane.h"
#include "widgets/monitor/run_boxes.h"
#include "widgets/monitor/state_bar.h"
#include "widgets/monitor/terms/terms_dialog.h"
#include "widgets/monitor/trouble_list.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace forerun {
namespace {

// Each chart has a quarter of the window, so it folds sooner than a plan does.
Folding::Depth depthForMonitor(const GanttChart& chart) {
    constexpr std::size_t mostLanes = 40;
    constexpr std::size_t mostNodesUnfolded = 6;
    std::size_t nodes = 0;
    for (const GanttChart::Group& cluster : chart.clusters) {
        nodes += cluster.nodes.size();
    }
    if (chart.lanes.size() <= mostLanes) {
        return Folding::Depth::Cores;
    }
    return nodes <= mostNodesUnfolded ? Folding::Depth::Nodes : Folding::Depth::Clusters;
}

} // namespace

MonitorView::MonitorView(Workspace& workspace)
    : workspace_(workspace), title_(headingLabel({}, 1.3)), advice_(mutedLabel()),
      offers_(new QHBoxLayout), states_(new StateBar(workspace)), tabs_(new QTabBar),
      pages_(new QStackedWidget), timeline_(new QWidget), contracts_(new ContractsPage(workspace)),
      board_(new GanttBoard(workspace, *timeline_, tr("Gantt chart of the run"),
                            tr("Gantt chart to compare with"))),
      panes_(new QTabWidget), kinds_(new KindTable(workspace.selection)),
      troubles_(new TroubleList(tr("Failures"), workspace.selection)),
      violations_(new TroubleList(tr("Violations"), workspace.selection)),
      output_(new OutputPane(workspace)) {
    setManualPage(*this, "monitor");
    addWidget(makeEmptyPage());
    addWidget(makeRunPage());
    setFocusProxy(board_);
    connect(&workspace.monitor, &RunMonitor::changed, this, &MonitorView::refresh);
    connect(&workspace.monitor, &RunMonitor::wanted, this, &MonitorView::refresh);
    connect(&workspace.monitor.list(), &RunList::changed, this, &MonitorView::refresh);
    connect(&workspace.document, &Document::projectChanged, this, &MonitorView::refresh);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (workspace_.selection.type() == Selection::Type::Task && !troubles_->hasFocus() &&
            !violations_->hasFocus()) {
            panes_->setCurrentWidget(output_);
        }
    });
    connect(troubles_, &QListWidget::itemActivated, this,
            [this] { panes_->setCurrentWidget(output_); });
    connect(violations_, &TroubleList::violationActivated, this,
            [this](const ViolationFacts& violation) {
                showContracts();
                contracts_->goTo(violation);
            });
    connect(contracts_, &ContractsPage::timelineWanted, this, &MonitorView::showInTimeline);
    connect(contracts_, &ContractsPage::termsWanted, this, &MonitorView::editTerms);
    connect(tabs_, &QTabBar::currentChanged, this, &MonitorView::refresh);
}

QWidget* MonitorView::makeEmptyPage() {
    offers_->setContentsMargins(0, 8, 0, 0);
    offers_->addStretch();
    offers_->addStretch();
    return emptyPage(title_, advice_, offers_);
}

void MonitorView::offer(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::StrongFocus);
    offers_->insertWidget(offers_->count() - 1, button);
}

QWidget* MonitorView::makeRunPage() {
    fillTimelinePage();
    pages_->addWidget(timeline_);
    pages_->addWidget(contracts_);
    tabs_->setAccessibleName(tr("Page of the monitor"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Timeline"));
    tabs_->addTab(tr("Contracts"));
    auto* top = new QWidget;
    top->setBackgroundRole(QPalette::Base);
    top->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 2, 4, 0);
    row->addWidget(states_, 1);
    row->addWidget(tabs_);

    auto* page = new QWidget;
    tightColumn(page, {top, pages_})->setStretch(1, 1);
    return page;
}

void MonitorView::fillTimelinePage() {
    QToolBar* bar = viewToolBar(tr("Monitor tools"));
    board_->addZoomAndFold(*bar);
    bar->addWidget(new RunBoxes(workspace_.monitor));
    board_->addSearchAndExport(*bar);

    panes_->setAccessibleName(tr("Figures and output"));
    panes_->setDocumentMode(true);
    panes_->addTab(kinds_, tr("By Kind"));
    panes_->addTab(troubles_, tr("Failures"));
    panes_->addTab(violations_, tr("Violations"));
    panes_->addTab(output_, tr("Output"));
    panes_->addTab(new JobPane(workspace_), tr("Jobs Done"));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(board_);
    splitter->addWidget(panes_);
    splitter->setCollapsible(0, false);
    splitter->setSizes({6'400, 3'600});

    tightColumn(timeline_, {bar, splitter})->setStretch(1, 1);
}

void MonitorView::showContracts() {
    tabs_->setCurrentIndex(pages_->indexOf(contracts_));
    setFocus();
}

// Neither a rehearsal nor another engine's log has samples to chart.
void MonitorView::turnPage() {
    const Run& run = workspace_.monitor.shown()->run;
    const bool isReal = !run.isRehearsal() && !run.attachment;
    tabs_->setVisible(isReal);
    pages_->setCurrentIndex(isReal ? tabs_->currentIndex() : 0);
    QWidget* main =
        pages_->currentWidget() == contracts_ ? static_cast<QWidget*>(contracts_) : board_;
    if (focusProxy() != main) {
        setFocusProxy(main);
    }
}

void MonitorView::showInTimeline(const ViolationFacts& violation) {
    tabs_->setCurrentIndex(pages_->indexOf(timeline_));
    TimeWindow& window = board_->timeWindow();
    const double end = violation.recovered.value_or(violation.time);
    const double margin = std::max(end - violation.time, 30.0);
    window.show({violation.time - margin, end + margin});
    setFocus();
}

void MonitorView::editTerms() {
    if (terms_ == nullptr) {
        terms_ = new TermsDialog(workspace_, contracts_->feed(), this);
        connect(terms_, &TermsDialog::trialStarted, this, [this] {
            tabs_->setCurrentIndex(pages_->indexOf(contracts_));
            workspace_.monitor.show(std::filesystem::path(workspace_.monitor.follower().folder()));
        });
    }
    terms_->present();
}

void MonitorView::askToExport() {
    if (pages_->currentWidget() == contracts_) {
        contracts_->askToExport();
    } else {
        board_->askToExport();
    }
}

void MonitorView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

// Nothing is filled in while another view is in front.
void MonitorView::refresh() {
    const auto& snapshot = workspace_.monitor.shown();
    if (!snapshot) {
        showEmptyPage();
    }
    if (!snapshot || !isVisible()) {
        return;
    }
    setCurrentIndex(1);
    turnPage();
    states_->showRun(*snapshot);
    if (pages_->currentWidget() != timeline_) {
        return;
    }
    const auto& other = workspace_.monitor.compared();
    showCharts(snapshot);
    kinds_->showRuns(*snapshot, other.get());
    const std::size_t troubles = troubles_->showRun(*snapshot);
    panes_->setTabText(panes_->indexOf(troubles_),
                       troubles == 0 ? tr("Failures") : tr("Failures (%L1)").arg(troubles));
    const std::size_t violations = snapshot->run.history.violations().size();
    violations_->showViolations(snapshot->run, snapshot->run.history.violations(),
                                tr("its charts"));
    panes_->setTabText(panes_->indexOf(violations_),
                       violations == 0 ? tr("Violations") : tr("Violations (%L1)").arg(violations));

    const std::string runs = snapshot->run.plan->id + (other ? other->run.plan->id : "");
    const bool another = std::exchange(shownRun_, runs) != runs;
    const bool isAmiss = troubles + violations > 0;
    const bool firstTrouble = !std::exchange(hadTroubles_, isAmiss) && isAmiss;
    if (another) {
        board_->timeWindow().showAll();
        board_->foldTo(
            depthForMonitor(*(snapshot->run.attachment ? snapshot->actual : snapshot->planned)));
    }
    const bool readsOutput =
        panes_->currentWidget() == output_ && workspace_.selection.taskIn(*snapshot->graph);
    if ((another && other) || ((another || firstTrouble) && !readsOutput)) {
        TroubleList* worst = troubles > 0 ? troubles_ : violations_;
        panes_->setCurrentIndex(isAmiss && !other ? panes_->indexOf(worst) : 0);
    }
}

void MonitorView::showEmptyPage() {
    if (const auto& problem = workspace_.monitor.follower().problem()) {
        title_->setText(tr("This run cannot be read"));
        advice_->setText(sentencesOf(*problem));
    } else if (!workspace_.monitor.follower().folder().empty()) {
        title_->setText(tr("Reading the run…"));
        advice_->clear();
    } else if (!workspace_.monitor.list().runs().empty()) {
        title_->setText(tr("No run is on show"));
        advice_->setText(tr("Choose one in the project panel, or start another."));
    } else if (workspace_.document.project().workflows.active()) {
        title_->setText(tr("This workflow has not been run yet"));
        advice_->setText(tr("Run carries out the plan. Rehearse plays it with simulated times, and "
                            "runs no command. A run that is started with “forerun run” appears "
                            "here by itself."));
    } else {
        title_->setText(tr("There is no run to watch"));
        advice_->setText(tr("Open a workflow to run it, or open the folder of a run."));
    }
    board_->showCharts({}, std::nullopt);
    setCurrentIndex(0);
}

void MonitorView::showCharts(const std::shared_ptr<const RunSnapshot>& snapshot) {
    GanttBoard::Content first = actualOf(snapshot);
    std::optional<GanttBoard::Content> second;
    if (const auto& other = workspace_.monitor.compared()) {
        second = actualOf(other);
        first.corner = snapshot->run.isRehearsal() ? tr("This rehearsal") : tr("This run");
        second->corner = other->run.isRehearsal() ? tr("Other rehearsal") : tr("Other run");
        first.strips = second->strips = 0;
    } else if (!snapshot->planned->timeline.attempts.empty()) {
        second = plannedOf(snapshot);
    }
    board_->showCharts(std::move(first), std::move(second));
}

GanttBoard::Content
MonitorView::actualOf(const std::shared_ptr<const RunSnapshot>& snapshot) const {
    const Run& run = snapshot->run;
    // There is little room, so the strips are only for what the rows cannot show.
    const GanttChart& chart = *snapshot->actual;
    const bool needsStrips =
        (chart.fromRecords && !chart.roomForWaits) || !run.history.copies().empty();
    return {.chart = snapshot->actual,
            .describe =
                [this, snapshot](const Bar& bar) {
                    return AttemptFactSheet(*snapshot, palette()).brief(bar);
                },
            .corner = run.isRehearsal() ? tr("Rehearsed") : tr("Actual"),
            .title = tr("%1 · %2 · %3")
                         .arg(qt(run.plan->workflowName), RunWords::nameOf(*run.plan),
                              RunWords::wordFor(run.state)),
            .now = snapshot->isRunning() ? std::optional(run.now) : std::nullopt,
            .strips = needsStrips ? 3 : 0};
}

GanttBoard::Content
MonitorView::plannedOf(const std::shared_ptr<const RunSnapshot>& snapshot) const {
    return {.chart = snapshot->planned,
            .describe =
                [this, snapshot](const Bar& bar) {
                    return AttemptFactSheet(*snapshot, palette()).briefOfPlanned(bar.task);
                },
            .corner = tr("Planned"),
            .title = tr("Its plan"),
            .now = snapshot->isRunning() ? std::optional(snapshot->run.now) : std::nullopt,
            .strips = 0};
}

} // namespace forerun
