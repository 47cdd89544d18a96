#include "widgets/panels/headline.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/run_facts.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/panels/run_headline.h"

#include <QProgressBar>
#include <QPushButton>

namespace forerun {

Headline::Headline(Workspace& workspace)
    : workspace_(workspace), answer_(headingLabel({}, 1.45)), details_(plainLabel()),
      busy_(new QWidget), doing_(mutedLabel()), progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel"))) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    details_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 10);
    progress_->setAccessibleName(tr("Progress"));

    auto* busyLayout = new QHBoxLayout(busy_);
    busyLayout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{doing_, progress_, cancel_}) {
        busyLayout->addWidget(widget);
    }
    busy_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 10, 4);
    layout->setSpacing(16);
    layout->addWidget(answer_);
    layout->addWidget(details_, 1);
    layout->addWidget(busy_);
    setFixedHeight(std::max(cancel_->sizeHint().height(), 2 * fontMetrics().lineSpacing()) + 12);

    // Work that ends within this time shows no progress bar, which would only flicker.
    patience_.setSingleShot(true);
    patience_.setInterval(100);
    connect(&patience_, &QTimer::timeout, busy_, &QWidget::show);
    connect(cancel_, &QPushButton::clicked, &workspace.activity, &Activity::cancelAll);
    connect(&workspace.activity, &Activity::changed, this, &Headline::showActivity);
    connect(&workspace.forecaster, &Forecaster::stateChanged, this, &Headline::showForecast);
    connect(&workspace.runViewer, &RunViewer::changed, this, &Headline::showForecast);
    connect(&workspace.monitor, &RunMonitor::changed, this, &Headline::showForecast);
    showForecast();
}

QString Headline::text() const {
    return answer_->text() + QStringLiteral(" · ") + details_->text();
}

void Headline::showActivity() {
    const BackgroundJob* job = workspace_.activity.current();
    if (job == nullptr) {
        patience_.stop();
        busy_->hide();
        return;
    }
    doing_->setText(job->label());
    progress_->setMaximum(job->fraction() > 0 ? 100 : 0);
    progress_->setValue(qRound(job->fraction() * 100));
    cancel_->setEnabled(job->canCancel());
    if (busy_->isHidden() && !patience_.isActive()) {
        patience_.start();
    }
}

void Headline::showForecast() {
    const Forecaster& forecaster = workspace_.forecaster;
    const RunSnapshot* run = workspace_.monitor.prominent();
    const bool stale = forecaster.state() == Forecaster::State::Planning &&
                       !forecaster.hasDraft() && run == nullptr;
    answer_->setEnabled(!stale);
    details_->setEnabled(!stale);
    if (run != nullptr) {
        say(RunHeadline::answerOf(*run), RunHeadline::detailsOf(*run));
        setToolTip(plainToolTip(
            tr("The time left comes from playing the rest of the plan from how things stand, with "
               "each kind's times corrected by those of its finished tasks.")));
    } else if (forecaster.workload() && forecaster.workload()->graph->tasks.empty()) {
        say(tr("No tasks yet"), {tr("Double-click in the Workflow view to add one")});
    } else if (const auto& forecast = forecaster.forecast()) {
        say(answerOf(*forecast), detailsOf(*forecast));
    } else if (forecaster.state() == Forecaster::State::NoWorkflow) {
        showRecords();
    } else if (forecaster.state() == Forecaster::State::Failed) {
        say(tr("No plan"), {tr("Problems, below, says why")});
    } else {
        say(stale ? tr("Planning…") : tr("No plan"),
            {stale ? QString() : tr("Planning was cancelled")});
    }
}

// All that there is to say without a workflow.
void Headline::showRecords() {
    std::size_t records = 0;
    for (const Entry<RecordSet>& entry : workspace_.document.project().records.entries) {
        records += entry.value->records.size();
    }
    const QString advice = tr("Open a workflow to see how long the next run will take");
    if (const auto& run = workspace_.runViewer.run()) {
        say(tr("The run took %1").arg(qt(formatDuration(run->chart->timeline.end))), {advice});
    } else if (records > 0) {
        say(records == 1 ? tr("1 record") : tr("%L1 records").arg(records), {advice});
    } else {
        say(tr("No workflow"), {tr("Open one to see how long it will take")});
    }
    setToolTip({});
}

// A plan of mean times can be shorter than nearly every run, and must not be promised then.
QString Headline::answerOf(const Forecast& forecast) {
    const auto makespan = forecast.plan.makespan();
    if (!makespan) {
        return tr("No finish time");
    }
    constexpr double rounding = 0.995;
    const bool isRare = forecast.finish && *makespan < rounding * forecast.finish->p05;
    return (isRare ? tr("Planned for %1") : tr("Finishes in %1"))
        .arg(qt(formatDuration(*makespan)));
}

QStringList Headline::detailsOf(const Forecast& forecast) {
    if (!forecast.finish) {
        QStringList details{tr("%Ln task(s) with no known time", nullptr,
                               static_cast<int>(forecast.problem.unknownTasks().size()))};
        if (forecast.lowerBound > 0) {
            details +=
                tr("the others need at least %1").arg(qt(formatDuration(forecast.lowerBound)));
        }
        return details;
    }
    const QString range = qt(formatDurationRange(forecast.finish->p05, forecast.finish->p95));
    QStringList details{forecast.finish->spreadAssumed
                            ? tr("90% of runs: %1 (spread assumed)").arg(range)
                            : tr("90% of runs: %1").arg(range),
                        qt(formatCoreTime(forecast.usage.coreSeconds))};
    if (const auto deadline = forecast.workload->graph->workflow->deadline;
        deadline && forecast.chanceInTime) {
        details.insert(1, RunWords::chanceOf(*forecast.chanceInTime, *deadline));
    }
    if (const auto percentile = forecast.workload->graph->workflow->planning.percentile) {
        details += tr("planned on percentile %1").arg(*percentile);
    }
    if (forecast.usage.price) {
        details += tr("costs %1").arg(qt(formatNumber(*forecast.usage.price)));
    }
    if (const auto gap = forecast.gapToBound()) {
        details += *gap == 0 ? tr("no plan is shorter")
                   : *gap < 1
                       ? tr("within %1 of the best possible").arg(qt(formatPercent(*gap)))
                       : tr("at most %1 times the best possible").arg(qt(formatNumber(1 + *gap)));
    }
    return details;
}

void Headline::say(const QString& answer, const QStringList& details) {
    answer_->setText(answer);
    details_->setText(details.join(QStringLiteral("  ·  ")));
    setAccessibleName(text());
    setToolTip(
        tr("The plan gives each task its mean time. The range comes from replaying it with times "
           "that vary, "
           "so it can lie above the plan: a late task delays more than an early one gains. Where a "
           "task's spread is unknown, %1 is assumed.")
            .arg(defaultSpread)
            .prepend(QStringLiteral("<p>")));
}

} // namespace forerun
