#include "widgets/gantt/gantt_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/run_facts.h"
#include "widgets/common/words.h"
#include "widgets/gantt/comparison.h"
#include "widgets/gantt/run_choice.h"

namespace forerun {

GanttView::GanttView(Workspace& workspace)
    : ForecastView(workspace, Needs::Plan), workspace_(workspace),
      comparison_(new Comparison(workspace)),
      board_(new GanttBoard(workspace, *this, tr("Gantt chart"),
                            tr("Gantt chart of the second plan"))) {
    tightColumn(content(), {makeToolBar(), board_});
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
    runChoiceAction_ = bar->addWidget(new RunChoice(workspace_));
    comparisonAction_ = bar->addWidget(comparison_);
    board_->addSearchAndExport(*bar);
    return bar;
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
    board_->showCharts(std::move(first), std::move(second));
    runChoiceAction_->setVisible(!workspace_.runViewer.runs().empty());
    comparisonAction_->setVisible(!run);
    critical_->setVisible(!runAlone);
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
