#include "widgets/gantt/gantt_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/run_facts.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/gantt/comparison.h"
#include "widgets/gantt/pages/algorithms_page.h"
#include "widgets/gantt/pages/cost_page.h"
#include "widgets/gantt/pages/deadline_page.h"
#include "widgets/gantt/pages/failures_page.h"
#include "widgets/gantt/pages/finish_page.h"
#include "widgets/gantt/pages/jobs_page.h"
#include "widgets/gantt/pages/steps_page.h"
#include "widgets/gantt/planning_menu.h"
#include "widgets/gantt/run_choice.h"

#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace forerun {

GanttView::GanttView(Workspace& workspace)
    : ForecastView(workspace, Needs::Plan), workspace_(workspace),
      comparison_(new Comparison(workspace)), pages_(pagesOfView(tr("Pages of the schedule"))),
      timeline_(new QWidget), board_(new GanttBoard(workspace, *this, tr("Gantt chart"),
                                                    tr("Gantt chart of the second plan"))) {
    setManualPage(*this, "workbench");
    tightColumn(timeline_, {makeToolBar(), board_});
    pages_->addTab(timeline_, tr("Gantt Chart"));
    pages_->addTab(new FinishPage(workspace), tr("Finish"));
    pages_->addTab(new DeadlinePage(workspace), tr("Deadline"));
    pages_->addTab(new AlgorithmsPage(workspace), tr("Algorithms"));
    pages_->addTab(new StepsPage(workspace), tr("Which Step Matters"));
    pages_->addTab(new JobsPage(workspace), tr("Jobs"));
    pages_->addTab(new CostPage(workspace), tr("Cost"));
    pages_->addTab(new FailuresPage(workspace), tr("Failures"));
    tightColumn(content(), {pages_});
    setFocusProxy(board_);

    // The comparison follows the forecaster, and signals after it whether it is on or not.
    connect(comparison_, &Comparison::changed, this, &GanttView::showCharts);
    connect(&workspace.runViewer, &RunViewer::changed, this, &GanttView::showCharts);
    showCharts();
}

QToolBar* GanttView::makeToolBar() {
    QToolBar* bar = viewToolBar(tr("Schedule tools"));
    board_->addZoomAndFold(*bar);
    critical_ = addViewAction(*bar, *this, {}, tr("Critical Path"), {Qt::Key_C});
    critical_->setCheckable(true);
    connect(critical_, &QAction::toggled, this, &GanttView::showCharts);
    planning_ = bar->addAction(tr("Planning"));
    planning_->setMenu(new PlanningMenu(workspace_, *timeline_));
    static_cast<QToolButton*>(bar->widgetForAction(planning_))
        ->setPopupMode(QToolButton::InstantPopup);
    runChoiceAction_ = bar->addWidget(new RunChoice(workspace_));
    comparisonAction_ = bar->addWidget(comparison_);
    board_->addSearchAndExport(*bar);
    return bar;
}

void GanttView::showPage(const QString& name) {
    wantedPage_ = 1 + static_cast<int>(pageNames().indexOf(name));
    showCharts();
}

void GanttView::askToExport() {
    if (auto* page = qobject_cast<SummaryPage*>(pages_->currentWidget())) {
        page->askToExport();
    } else {
        board_->askToExport();
    }
}

void GanttView::showCharts() {
    const auto& plan = workspace_.forecaster.forecast();
    const auto& run = workspace_.runViewer.run();
    const bool runAlone =
        run && (!plan || workspace_.runViewer.layout() != RunViewer::Layout::BelowPlan);
    GanttBoard::Content first = runAlone ? contentOf(run) : contentOf(plan);
    std::optional<GanttBoard::Content> second;
    if (run ? !runAlone : comparison_->isOn()) {
        second = run ? contentOf(run) : contentOf(comparison_->forecast());
        first.strips = second->strips = 1;
    }
    if (!run && (!plan || (!second && plan->plan.makespan()))) {
        first.caption.clear();
    }
    if (plan && !runAlone) {
        first.pinned.emplace();
        std::ranges::transform(plan->problem.state().pins, std::back_inserter(*first.pinned),
                               &StartState::Pin::task);
    }
    board_->showCharts(std::move(first), std::move(second));
    runChoiceAction_->setVisible(!workspace_.runViewer.runs().empty());
    comparisonAction_->setVisible(!run);
    critical_->setVisible(!runAlone);
    planning_->setVisible(!runAlone);
    pages_->tabBar()->setVisible(plan && !runAlone);
    if (!plan || runAlone) {
        pages_->setCurrentWidget(timeline_);
    } else if (const auto page = std::exchange(wantedPage_, std::nullopt)) {
        pages_->setCurrentIndex(*page);
    }
}

GanttBoard::Content GanttView::contentOf(const std::shared_ptr<const Forecast>& forecast) const {
    if (!forecast) {
        return {.caption = comparison_->status()};
    }
    const QString caption = captionOf(*forecast);
    return {.chart = forecast->chart,
            .describe =
                [this, forecast](const Bar& bar) {
                    return Facts(*forecast->workload, forecast.get(), palette()).brief(bar.task);
                },
            .caption = caption,
            .title = qt(forecast->chart->graph->workflow->name) + QStringLiteral(" · ") + caption,
            .critical = critical_->isChecked() ? forecast : nullptr};
}

GanttBoard::Content GanttView::contentOf(const std::shared_ptr<const RecordedRun>& run) const {
    const QString took =
        tr("Past run %1: %2").arg(qt(run->set->name), qt(formatDuration(run->chart->timeline.end)));
    const QString caption =
        (QStringList{took} + RunFacts::countsOf(*run)).join(QStringLiteral(" · "));
    return {
        .chart = run->chart,
        .describe = [this,
                     run](const Bar& bar) { return RunFacts(*run, palette()).brief(bar.attempt); },
        .caption = caption,
        .title = caption};
}

QString GanttView::captionOf(const Forecast& forecast) const {
    const Forecast* first = workspace_.forecaster.forecast().get();
    const QString plan =
        tr("%1 on %2").arg(qt(forecast.plan.algorithm).toUpper(), qt(forecast.problem.pool().name));
    const auto makespan = forecast.plan.makespan();
    if (!makespan) {
        const std::size_t missing =
            forecast.plan.placements.size() - forecast.chart->timeline.attempts.size();
        return tr("%1: %Ln task(s) not shown, for want of a known time", nullptr,
                  static_cast<int>(missing))
            .arg(plan);
    }
    QString caption = tr("%1: %2").arg(plan, qt(formatDuration(*makespan)));
    const auto reference = first != nullptr ? first->plan.makespan() : std::nullopt;
    if (&forecast == first || !reference || *reference == 0) {
        return caption;
    }
    const double change = (*makespan / *reference) - 1;
    if (change == 0) {
        return tr("%1, the same").arg(caption);
    }
    return (change > 0 ? tr("%1, %2 longer") : tr("%1, %2 shorter"))
        .arg(caption, qt(formatPercent(std::abs(change))));
}

} // namespace forerun
