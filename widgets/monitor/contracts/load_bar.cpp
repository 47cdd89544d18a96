#include "widgets/monitor/contracts/load_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

#include <QPushButton>

namespace forerun {

LoadBar::LoadBar(Workspace& workspace)
    : workspace_(workspace), words_(plainLabel()), load_(new QPushButton),
      lift_(new QPushButton(tr("Lift the Load"))) {
    words_->setAccessibleName(tr("Load"));
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    load_->setAccessibleName(tr("Load the rank's core"));
    lift_->setAccessibleName(tr("Lift the load"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->addWidget(load_);
    row->addWidget(lift_);
    row->addWidget(words_, 1);
    connect(load_, &QPushButton::clicked, this, &LoadBar::load);
    connect(lift_, &QPushButton::clicked, this, &LoadBar::lift);
    connect(&workspace.monitor, &RunMonitor::changed, this, &LoadBar::followRun);
    hide();
}

void LoadBar::offer(const StreamFeed::Content& content, const std::optional<StreamId>& current) {
    const auto fitness = [&](const LocalRank& local) {
        const bool isOfTask = current && current->attempt.task == local.task;
        return std::pair(isOfTask, isOfTask && current->rank == local.rank);
    };
    offered_ = content.localRanks.empty()
                   ? std::nullopt
                   : std::optional(std::ranges::max(content.localRanks, {}, fitness));
    runId_ = content.snapshot->run.plan->id;
    if (std::ranges::count(content.localRanks, loaded_.pid, &LocalRank::pid) == 0) {
        burden_.reset();
    }
    refresh();
}

// Also while this is out of sight, no load may outlast what it was for.
void LoadBar::followRun() {
    const auto& shown = workspace_.monitor.shown();
    if (burden_ && (!shown || shown->run.plan->id != runId_ || !shown->isRunning() ||
                    shown->run.taskStates[loaded_.task] != TaskState::Running)) {
        burden_.reset();
        refresh();
    }
}

void LoadBar::load() {
    burden_.reset();
    refusal_.clear();
    try {
        burden_ = std::make_unique<CoreLoad>(*offered_);
        loaded_ = *offered_;
    } catch (const InputError& error) {
        refusal_ = sentencesOf(error.diagnostic());
    }
    words_->setToolTip(plainToolTip(refusal_));
    refresh();
    (burden_ ? lift_ : load_)->setFocus();
}

void LoadBar::lift() {
    burden_.reset();
    refresh();
    load_->setFocus();
}

void LoadBar::refresh() {
    setVisible(offered_.has_value());
    if (!offered_) {
        refusal_.clear();
        return;
    }
    load_->setText(tr("Load the Core of Rank %1").arg(offered_->rank));
    load_->setEnabled(!burden_ || loaded_.pid != offered_->pid);
    lift_->setEnabled(burden_ != nullptr);
    if (burden_) {
        words_->setText(tr("Busy threads compete with rank %1 for core %2.")
                            .arg(loaded_.rank)
                            .arg(burden_->core()));
    } else {
        words_->setText(refusal_.isEmpty() ? tr("Real load shows how a violation is found.")
                                           : refusal_);
    }
}

} // namespace forerun
