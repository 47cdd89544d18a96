#include "widgets/monitor/job_pane.h"

#include "widgets/common/charts/job_plot.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/runs/run_snapshot.h"

#include <QTimer>

namespace forerun {

JobPane::JobPane(Workspace& workspace)
    : workspace_(workspace), verdict_(headingLabel({})), detail_(mutedLabel()),
      plot_(exportablePlot(tr("Jobs done"))), pause_(new QTimer(this)),
      solving_(workspace.activity, tr("Solving")) {
    setManualPage(*this, "failures");
    verdict_->setAccessibleName(tr("Contract on the jobs"));
    detail_->setAccessibleName(tr("Jobs done and expected"));
    plot_->setMinimumHeight(110); // The pane is a low one.
    auto* words = new QWidget;
    QVBoxLayout* column = tightColumn(words, {verdict_, detail_});
    column->setContentsMargins(8, 6, 4, 0);
    column->addStretch();
    verdict_->setWordWrap(true);
    detail_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(words, 1);
    row->addWidget(plot_, 3);
    // A solution takes a good part of a core, and the run needs those.
    pause_->setSingleShot(true);
    pause_->setInterval(2'000);
    connect(pause_, &QTimer::timeout, this, &JobPane::follow);
    connect(&workspace.monitor, &RunMonitor::changed, this, &JobPane::follow);
    connect(&solving_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        verdict_->setText(tr("There is no curve of jobs"));
        detail_->setText(sentencesOf(error));
        plot_->hide();
        pause_->start();
    });
}

void JobPane::showEvent(QShowEvent* /*event*/) {
    follow();
}

void JobPane::follow() {
    const auto& snapshot = workspace_.monitor.shown();
    if (!isVisible() || !snapshot || snapshot == studied_.lock()) {
        return;
    }
    if (std::exchange(runId_, snapshot->run.plan->id) != runId_) {
        promise_.reset();
        plot_->reset();
    } else if (solving_.isRunning() || pause_->isActive()) {
        return;
    }
    studied_ = snapshot;
    const auto solve = [this, snapshot, known = promise_](const Progress& progress) {
        const auto promise =
            known ? known
                  : std::make_shared<const JobPromise>(jobPromiseOf(*snapshot->run.plan, progress));
        return [this, promise, standing = jobStandingOf(snapshot->run, *promise, progress),
                now = snapshot->run.now] {
            promise_ = promise;
            present(standing, now);
            pause_->start();
        };
    };
    if (promise_) {
        solving_.startQuietly(solve);
    } else {
        solving_.start(solve);
    }
}

void JobPane::present(const JobStanding& standing, double now) {
    const std::size_t jobs = promise_->farm.jobs.size();
    verdict_->setText(standing.isBehind ? tr("The jobs are behind their curve")
                                        : tr("The jobs keep to their curve"));
    QString detail = tr("%L1 of %L2 are done, and %L3 to %L4 are expected.")
                         .arg(standing.ends.size())
                         .arg(jobs)
                         .arg(qRound(standing.expected.p05))
                         .arg(qRound(standing.expected.p95));
    PlotData data = jobPlot(jobs);
    addCourse(data, promise_->course, standing.origin, {tr("Predicted")});
    if (standing.rest && standing.rest->finish.range) {
        const Range& rest = *standing.rest->finish.range;
        detail += ' ' + tr("The rest take %1 (90%: %2).")
                            .arg(qt(formatDuration(rest.median)),
                                 qt(formatDurationRange(rest.p05, rest.p95)));
        addCourse(data, *standing.rest, now, {tr("From now"), PlotInk::Second, Qt::DashLine});
    }
    PlotLine done{
        tr("Done"), standing.isBehind ? PlotInk::Error : PlotInk::Text, Qt::SolidLine, {0}, {0}};
    for (const double end : standing.ends) {
        done.x.insert(done.x.end(), {end, end});
        done.y.insert(done.y.end(), {done.y.back(), done.y.back() + 1});
    }
    done.x.push_back(now);
    done.y.push_back(done.y.back());
    data.x.most = std::max(data.x.most, now);
    data.lines.push_back(std::move(done));
    detail_->setText(detail);
    plot_->setData(std::move(data));
    plot_->show();
}

} // namespace forerun
