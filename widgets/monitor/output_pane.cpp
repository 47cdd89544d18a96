#include "widgets/monitor/output_pane.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/monitor/log_tail.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolButton>

namespace forerun {

OutputPane::OutputPane(Workspace& workspace)
    : workspace_(workspace), heading_(new QWidget), name_(headingLabel({})),
      attempt_(new QComboBox), extent_(mutedLabel()), copyPath_(new QToolButton),
      text_(codeView(tr("Output"))), job_(workspace.activity, tr("Reading the output")) {
    attempt_->setAccessibleName(tr("Attempt"));
    attempt_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    extent_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    copyPath_->setText(tr("Copy the Log's Path"));
    copyPath_->setAutoRaise(true);
    text_->setFrameShape(QFrame::NoFrame);
    auto* row = new QHBoxLayout(heading_);
    row->setContentsMargins(8, 1, 4, 1);
    row->addWidget(name_);
    row->addWidget(attempt_);
    row->addWidget(extent_, 1);
    row->addWidget(copyPath_);
    tightColumn(this, {heading_, text_});

    pause_.setSingleShot(true);
    pause_.setInterval(400);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            job_.startQuietly(reading());
        }
    });
    connect(copyPath_, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(qt(log_.string())); });
    connect(attempt_, &QComboBox::activated, this, &OutputPane::refresh);
    connect(&workspace.selection, &Selection::changed, this, &OutputPane::refresh);
    connect(&workspace.monitor, &RunMonitor::changed, this, &OutputPane::refresh);
}

void OutputPane::showEvent(QShowEvent* /*event*/) {
    log_.clear();
    refresh();
}

void OutputPane::refresh() {
    const auto& snapshot = workspace_.monitor.shown();
    if (!isVisible() || !snapshot) {
        showNote({});
        return;
    }
    const Run& run = snapshot->run;
    const auto task = workspace_.selection.taskIn(*snapshot->graph);
    if (run.isRehearsal()) {
        showNote(tr("A rehearsal runs no command, so there is no output."));
    } else if (!task) {
        showNote(tr("Select a task of this run to see what it prints."));
    } else if (run.history.of(*task).attempts.empty()) {
        showNote(tr("This task has not started: it is %1.")
                     .arg(RunWords::wordFor(run.taskStates[*task])));
    } else {
        const std::vector<std::uint32_t>& attempts = run.history.of(*task).attempts;
        offerAttempts(run.plan->tasks[*task].name, static_cast<int>(attempts.size()));
        const AttemptFacts& attempt = run.history.attempts()[attempts[attempt_->currentIndex()]];
        const std::optional<SlurmTarget>& slurm = clusterOf(*run.plan, attempt).slurm;
        whenAbsent_ =
            slurm && !slurm->host.empty() && attempt.started
                ? tr("Its output is on %1, and has not been copied here.").arg(qt(slurm->host))
                : tr("There is no output.");
        const std::filesystem::path log = run.logOf(attempt.id);
        if (std::exchange(log_, log) != log) {
            pause_.stop();
            showText({});
            copyPath_->setToolTip(plainToolTip(qt(log.string())));
            heading_->show();
            job_.start(reading());
        }
    }
}

// The newest attempt stays on show as others follow it, unless the user has chosen an older one.
void OutputPane::offerAttempts(const std::string& task, int count) {
    const bool another = std::exchange(task_, task) != task || count < attempt_->count();
    if (!another && count == attempt_->count()) {
        return;
    }
    const int chosen = attempt_->currentIndex();
    const bool newest = another || chosen + 1 == attempt_->count();
    attempt_->clear();
    for (int number = 1; number <= count; ++number) {
        attempt_->addItem(tr("Attempt %1").arg(number));
    }
    attempt_->setCurrentIndex(newest ? count - 1 : chosen);
    attempt_->setVisible(count > 1);
    name_->setText(qt(printable(shortened(task, 50))));
}

void OutputPane::showNote(const QString& note) {
    pause_.stop();
    if (!std::exchange(log_, {}).empty()) {
        job_.abandon();
    }
    heading_->hide();
    showText({});
    text_->setPlaceholderText(note);
}

BackgroundJob::Work OutputPane::reading() {
    return [this, log = log_](const Progress&) {
        return [this, tail = tailOf(log)] {
            showTail(tail);
            pause_.start();
        };
    };
}

void OutputPane::showTail(const std::optional<LogTail>& tail) {
    text_->setPlaceholderText(tail ? tr("It has printed nothing.") : whenAbsent_);
    // Text that is being selected must not slide away.
    if (tail && text_->textCursor().hasSelection() && !tail->text.startsWith(shownText_)) {
        return;
    }
    extent_->setText(tail && tail->skippedBytes > 0
                         ? tr("The first %1 are only in the log.")
                               .arg(qt(formatBytes(static_cast<double>(tail->skippedBytes))))
                         : QString());
    showText(tail ? tail->text : QString());
}

void OutputPane::showText(const QString& text) {
    if (text == shownText_) {
        return;
    }
    QScrollBar& scroll = *text_->verticalScrollBar();
    const int position = scroll.value();
    const bool follows = position == scroll.maximum();
    if (text.startsWith(shownText_)) {
        QTextCursor end(text_->document());
        end.movePosition(QTextCursor::End);
        end.insertText(text.mid(shownText_.size()));
    } else {
        text_->setPlainText(text);
    }
    shownText_ = text;
    scroll.setValue(follows ? scroll.maximum() : position);
}

} // namespace forerun
