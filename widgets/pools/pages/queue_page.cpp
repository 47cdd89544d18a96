#include "widgets/pools/pages/queue_page.h"

#include "core/base/units.h"
#include "core/project/informed_pool.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/pools/pages/queue_choice.h"
#include "widgets/pools/pages/queue_plots.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>

namespace forerun {

namespace {

QueueStudy declaredWaitsOf(const Cluster& cluster, const JobAsk& ask) {
    QueueStudy study{.law = cluster.queue.waitOf(ask.cores, ask.limit)};
    for (std::size_t size = 1; size < 2 * cluster.totalCores(); size *= 2) {
        const auto cores = static_cast<double>(std::min(size, cluster.totalCores()));
        study.bySize.push_back({cores, ask.limit, cluster.queue.waitOf(cores, ask.limit)});
    }
    return study;
}

} // namespace

QueuePage::QueuePage(Workspace& workspace)
    : PoolPage(workspace, tr("Replaying the queue")), choice_(new QueueChoice(workspace)),
      cores_(new QSpinBox), time_(new QLineEdit(QStringLiteral("1h"))),
      waits_(makePlot(tr("Waits and their bound"))), coverage_(makePlot(tr("Coverage"))),
      sizes_(makePlot(tr("Wait against job size"))) {
    setManualPage(*this, "queues");
    cores_->setRange(1, 1'000'000);
    cores_->setKeyboardTracking(false);
    cores_->setMaximumWidth(75);
    time_->setMaximumWidth(60);
    addTool({}, choice_);
    addTool(tr("Cores"), cores_);
    addTool(tr("Time"), time_);
    addToBody(
        splitterOf(Qt::Vertical,
                   {{waits_, 6}, {splitterOf(Qt::Horizontal, {{coverage_, 1}, {sizes_, 1}}), 5}}),
        1);
    connect(choice_, &QueueChoice::changed, this, &QueuePage::studyAgain);
    connect(cores_, &QSpinBox::valueChanged, this, &QueuePage::studyAgain);
    connect(time_, &QLineEdit::editingFinished, this, [this] {
        if (time_->isModified()) {
            time_->setModified(false);
            studyAgain();
        }
    });
    choice_->showQueues({}, 0);
}

QueuePage::Finding QueuePage::find(const Cluster& cluster, const RecordSets& sets, JobAsk ask,
                                   const Progress& progress) {
    Finding finding;
    const bool isDeclared = cluster.hasWaits() && cluster.queue.log.empty();
    if (const auto jobs = isDeclared ? std::nullopt : clusterLogOf(cluster, sets)) {
        ask.queue = jobs->queue;
        finding = {jobs->log.queues, jobs->queue, jobs->log.jobs.size(),
                   studyQueue(jobs->log, ask, progress)};
    }
    if (!finding.study.law && cluster.hasWaits()) {
        finding = {.study = declaredWaitsOf(cluster, ask)};
    }
    return finding;
}

void QueuePage::study(const Project& project) {
    const auto time = parseQuantity(time_->text().toStdString(), dimension::time);
    if (!(time > 0)) {
        sayOnly(tr("That is no time"),
                tr("Give the time that the job asks for, such as 90min or 2h."));
        return;
    }
    inBackground([cluster = choice_->cluster(), sets = project.records.values(),
                  ask = JobAsk{.cores = static_cast<double>(cores_->value()), .limit = *time}](
                     const Progress& progress) { return find(cluster, sets, ask, progress); },
                 [this](const Finding& finding) { finding_ = finding; });
}

QString QueuePage::basisText() const {
    const QueueStudy& study = finding_.study;
    const QString usual = tr("Half start within %1, and the mean is %2.")
                              .arg(qt(formatDuration(study.law->quantile(0.5))),
                                   qt(formatDuration(study.law->mean())));
    if (finding_.jobs == 0) {
        return (study.law->isSpreadAssumed()
                    ? tr("%1 That is as the pool declares it (spread assumed).")
                    : tr("%1 That is as the pool declares it."))
            .arg(usual);
    }
    const auto coverage = study.score.coverage();
    return !coverage ? usual
                     : tr("%1 Of %L2 logged jobs, %L3% started within the bound that was known as "
                          "they were submitted.")
                           .arg(usual)
                           .arg(study.score.bounded)
                           .arg(100 * *coverage, 0, 'f', 1);
}

void QueuePage::draw() {
    const QueueStudy& study = finding_.study;
    choice_->showQueues(finding_.queues, finding_.queue);
    if (!study.law && finding_.jobs == 0) {
        sayOnly(tr("No wait is known"), tr("Open an SWF log or the output of sacct, and choose it "
                                           "above. Or give the cluster's usual wait."));
        return;
    }
    if (!study.law) {
        sayOnly(tr("There is no bound yet"), tr("It takes the waits of %Ln more job(s).", nullptr,
                                                static_cast<int>(study.waitsLacking)));
        return;
    }
    say(tr("Such a job starts within %1, with 95% chance")
            .arg(qt(formatDuration(study.law->quantile(0.95)))),
        basisText());
    for (Plot* plot : {waits_, coverage_}) {
        plot->setVisible(!study.moments.empty());
        plot->reset();
    }
    waits_->setData(waitsPlotOf(study));
    coverage_->setData(coveragePlotOf(study));
    sizes_->setData(sizesPlotOf(study.bySize));
}

} // namespace forerun
