#include "widgets/monitor/state_bar.h"

#include "core/execution/attach/attachment.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"

#include <QProgressBar>
#include <QToolButton>

namespace forerun {

StateBar::StateBar(Workspace& workspace)
    : workspace_(workspace), progress_(new QProgressBar), rehearsal_(headingLabel({})) {
    setAccessibleName(tr("Tasks by state"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress_->setAccessibleName(tr("Tasks finished"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(114, 10);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 0);
    row->setSpacing(4);
    row->addWidget(progress_);
    for (const TaskState state : allTaskStates) {
        auto* count = counts_[state] = new QToolButton;
        count->setAutoRaise(true);
        count->setIcon(RunWords::iconOf(state));
        count->setIconSize({14, 14});
        count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        count->setToolTip(tr("Select the next such task"));
        connect(count, &QToolButton::clicked, this, [this, state] { selectNext(state); });
        row->addWidget(count);
    }
    row->addStretch();
    row->addWidget(rehearsal_);
}

void StateBar::showRun(const RunSnapshot& snapshot) {
    const StateCounts& states = snapshot.totals.all.states;
    progress_->setVisible(!snapshot.run.attachment || snapshot.run.attachment->roll->knowsTotal);
    progress_->setMaximum(std::max(1, static_cast<int>(states.total())));
    progress_->setValue(static_cast<int>(states.of(TaskState::Finished)));
    for (const auto& [state, count] : counts_) {
        count->setText(tr("%L1 %2").arg(states.of(state)).arg(RunWords::wordFor(state)));
        count->setAccessibleName(count->text());
        count->setVisible(states.of(state) > 0 || state == TaskState::Finished);
    }
    const std::optional<Rehearsal>& rehearsal = snapshot.run.plan->options.rehearsal;
    rehearsal_->setVisible(rehearsal.has_value());
    rehearsal_->setText(rehearsal && rehearsal->speed && snapshot.isRunning()
                            ? tr("Rehearsal at %1× speed").arg(qt(formatNumber(*rehearsal->speed)))
                            : tr("Rehearsal: all times are simulated"));
}

void StateBar::selectNext(TaskState state) {
    const auto snapshot = workspace_.monitor.shown();
    if (!snapshot) {
        return;
    }
    const std::size_t count = snapshot->graph->tasks.size();
    const auto current = workspace_.selection.taskIn(*snapshot->graph);
    for (std::size_t step = 0; step < count; ++step) {
        const TaskId task((step + (current ? current->index() + 1 : 0)) % count);
        if (snapshot->run.taskStates[task] == state) {
            workspace_.selection.select(Selection::Type::Task, snapshot->graph->tasks[task].name);
            return;
        }
    }
}

} // namespace forerun
