#include "widgets/gantt/pages/finish_page.h"

#include "core/planning/finish_range.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/workflow_edits.h"

#include <QHeaderView>
#include <QTableView>

namespace forerun {
namespace {

// The outline of the bars, each as high as its share of the samples.
QList<QPointF> histogramOf(const Samples& samples, Interval span) {
    const int bins = std::clamp(static_cast<int>(1.5 * std::sqrt(samples.values().size())), 12, 60);
    QList<QPointF> outline;
    for (int bin = 0; bin < bins; ++bin) {
        const double from = std::lerp(span.start, span.end, 1.0 * bin / bins);
        const double to = std::lerp(span.start, span.end, (bin + 1.0) / bins);
        const double share = samples.shareUpTo(to) - samples.shareUpTo(from);
        outline << QPointF(from, 0) << QPointF(from, share) << QPointF(to, share) << QPointF(to, 0);
    }
    return outline;
}

// To the round step that a few pixels stand for.
double roundedDeadline(double seconds, double span) {
    double step = std::pow(10, std::floor(std::log10(span / 100)));
    for (const double round : {5, 10, 30, 60, 300, 900, 3600}) {
        step = round <= span / 100 ? round : step;
    }
    const double steps = std::max(1.0, std::round(seconds / step));
    return step < 1 ? steps / std::round(1 / step) : steps * step;
}

} // namespace

FinishPage::FinishPage(Workspace& workspace)
    : SummaryPage(workspace, {}), chart_(new SummaryChart(tr("Finish times"))),
      table_(plainTable(tr("Tasks that may be critical"))),
      critical_(new TextTableModel({{tr("Task")}, {tr("Critical in"), true}}, this)) {
    setManualPage(*this, "finish-ranges");
    table_->setModel(critical_);
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    table_->setToolTip(
        tr("In how many of the rehearsals a task was on the path that decided the end"));
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    addToBody(chart_, 2);
    addToBody(table_, 1);

    const auto rounded = [this](double seconds) {
        return roundedDeadline(seconds,
                               chart_->content().across.to - chart_->content().across.from);
    };
    connect(chart_, &SummaryChart::handleMoved, this,
            [this, rounded](double seconds) { sayChanceBy(rounded(seconds)); });
    connect(chart_, &SummaryChart::handleDropped, this, [&workspace, rounded](double seconds) {
        WorkflowEdits(workspace).setDeadline(exactQuantity(rounded(seconds), dimension::time));
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &workspace](const QModelIndex& row) {
                if (row.isValid()) {
                    workspace.selection.select(
                        Selection::Type::Task,
                        forecast_->problem.graph().tasks[listed_[row.row()]].name);
                }
            });
}

void FinishPage::study(const std::shared_ptr<const Forecast>& forecast) {
    forecast_ = forecast;
    listCritical();
    present();
}

void FinishPage::listCritical() {
    constexpr std::size_t mostListed = 100;
    const auto& chances = forecast_->chanceCritical;
    listed_.clear();
    for (const TaskId task : chances.ids()) {
        if (chances[task] > 0) {
            listed_.push_back(task);
        }
    }
    std::ranges::stable_sort(listed_, std::greater(), [&](TaskId task) { return chances[task]; });
    listed_.resize(std::min(listed_.size(), mostListed));
    std::vector<TextTableModel::Row> rows;
    for (const TaskId task : listed_) {
        rows.push_back({{qt(forecast_->problem.graph().tasks[task].name)},
                        {qt(formatPercent(chances[task]))}});
    }
    critical_->setRows(std::move(rows));
}

void FinishPage::sayChanceBy(double deadline) {
    const Range& finish = *forecast_->finish;
    QStringList details{
        tr("From %L1 rehearsals of the plan.").arg(forecast_->finishes.values().size())};
    if (finish.spreadAssumed) {
        details += tr("A spread of %1 is assumed where it is unknown.").arg(defaultSpread);
    }
    if (const auto& alone = forecast_->finishUncontended) {
        details += tr("Transfers that share the network add %1 to the median.")
                       .arg(qt(formatDuration(std::max(0.0, finish.median - alone->median))));
    }
    details += tr("Drag the line to set the deadline.");
    say(tr("%1 of runs finish within %2")
            .arg(qt(formatChance(chanceWithin(forecast_->finishes, deadline))),
                 qt(formatDuration(deadline))),
        details.join(' '));
}

void FinishPage::draw() {
    const Samples& finishes = forecast_->finishes;
    const auto deadline = forecast_->problem.graph().workflow->deadline;
    const double handle = deadline.value_or(forecast_->finish->p95);
    const double planned = forecast_->plan.end();
    const Interval seen{finishes.quantile(0), finishes.quantile(0.998)};
    const double margin = std::max({0.02 * seen.length(), 0.002 * seen.end, 1e-6});
    const QList<QPointF> outline = histogramOf(finishes, {seen.start - margin, seen.end + margin});
    const auto [from, to] = std::minmax({seen.start, seen.end, handle, planned});
    const double room = std::max(0.12 * (to - from), 8 * margin);
    chart_->draw(
        {.across = {tr("Finish"), PlotUnit::Seconds, std::max(0.0, from - room), to + room},
         .up = {tr("Share of runs"), PlotUnit::Percent, 0,
                1.15 * std::ranges::max(outline, {}, &QPointF::y).y()},
         .curves = {{tr("Share of runs"), theme().accent, SummaryChart::Curve::Style::Filled,
                     outline}},
         .rules = {{deadline ? tr("deadline") : tr("no deadline yet"), handle, theme().text,
                    Qt::Vertical, true},
                   {tr("plan"), planned, theme().mutedText}}});
    sayChanceBy(handle);
}

} // namespace forerun
