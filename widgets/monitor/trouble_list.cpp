#include "widgets/monitor/trouble_list.h"

#include "core/base/text.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/monitor/contracts/contract_words.h"

namespace forerun {
namespace {

constexpr std::size_t mostTroubleLines = 200;

} // namespace

TroubleList::TroubleList(const QString& name, Selection& selection) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(3);
    setIconSize({18, 18});
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(this, &QListWidget::itemSelectionChanged, this, [this, &selection] {
        if (selectedItems().isEmpty()) {
            return;
        }
        const int chosen = row(selectedItems().first());
        if (!lines_[chosen].task.empty()) {
            selection.select(Selection::Type::Task, lines_[chosen].task);
        }
        if (chosen < std::ssize(violations_)) {
            emit violationChosen(ViolationFacts(violations_[chosen]));
        }
    });
    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (row(item) < std::ssize(violations_)) {
            emit violationActivated(ViolationFacts(violations_[row(item)]));
        }
    });
}

std::size_t TroubleList::showRun(const RunSnapshot& snapshot) {
    const Run& run = snapshot.run;
    std::vector<Line> lines;
    if (run.state == RunState::Interrupted) {
        const QString why =
            run.interruption.empty() ? tr("its runner is gone") : qt(printable(run.interruption));
        lines.push_back(
            {(run.attachment
                  ? tr("The run was interrupted: %1.")
                  : tr("The run was interrupted: %1. Resume takes it up where it stands."))
                 .arg(why),
             {},
             Severity::Error});
    }
    for (const auto& [cluster, trouble] : run.history.troubles()) {
        lines.push_back({tr("Cluster %1 is held up since %2 into the run: %3")
                             .arg(qt(inQuotes(printable(run.plan->pool.clusters[cluster].name))),
                                  qt(formatDuration(trouble.time)), qt(printable(trouble.text))),
                         {},
                         Severity::Warning});
    }
    const std::size_t count = lines.size() + snapshot.failures.size();
    for (const Diagnostic& failure :
         std::span(snapshot.failures).first(std::min(snapshot.failures.size(), mostTroubleLines))) {
        lines.push_back({sentencesOf({.problem = failure.problem}), failure.task, Severity::Error});
    }
    if (count > lines.size()) {
        lines.push_back({tr("And %L1 more. Click the count of failed tasks to go through them.")
                             .arg(count - lines.size())});
    }
    addRetried(lines, run);
    if (lines.empty()) {
        lines.push_back(
            {snapshot.isRunning() ? tr("Nothing has failed so far.") : tr("Nothing failed.")});
    }
    showLines(std::move(lines), tr("Double-click to see its output"));
    return count;
}

TroubleList::Line TroubleList::lineOf(const ViolationFacts& violation, const Run& run) {
    const std::string task = violation.attempt ? run.plan->tasks[violation.attempt->task].name : "";
    const bool stands = run.history.stands(violation);
    QString when = (stands ? tr("since %1") : tr("at %1")).arg(qt(formatDuration(violation.time)));
    if (violation.recovered > violation.time) {
        when =
            tr("from %1 to %2")
                .arg(qt(formatDuration(violation.time)), qt(formatDuration(*violation.recovered)));
    }
    return {tr("%1, %2: %3. %4")
                .arg(violation.attempt ? qt(printable(task)) : tr("The whole run"), when,
                     ContractWords::wordsFor(violation.breach.cause),
                     qt(printable(violation.breach.evidence))),
            task, stands ? Severity::Error : Severity::Warning};
}

void TroubleList::showViolations(const Run& run, const std::vector<ViolationFacts>& all,
                                 const QString& elsewhere) {
    violations_.assign(all.rbegin(), all.rbegin() + std::min(all.size(), mostTroubleLines));
    std::vector<Line> lines;
    for (const ViolationFacts& violation : violations_) {
        lines.push_back(lineOf(violation, run));
    }
    if (lines.empty()) {
        lines.push_back({run.isRehearsal() ? tr("A rehearsal has no contracts.")
                                           : tr("No violation of a contract has been seen.")});
    }
    showLines(std::move(lines), tr("Double-click to see it in %1").arg(elsewhere));
}

void TroubleList::addRetried(std::vector<Line>& lines, const Run& run) {
    for (const AttemptFacts& attempt : run.history.attempts()) {
        const bool followed =
            attempt.end && !attempt.end->cause.empty() &&
            (!attempt.end->last || run.history.lastAttempt(attempt.id.task) != &attempt);
        if (followed && lines.size() < mostTroubleLines) {
            const std::string& name = run.plan->tasks[attempt.id.task].name;
            lines.push_back(
                {tr("Task %1 was tried again after attempt %2: %3")
                     .arg(qt(inQuotes(printable(name))), QString::number(attempt.id.number),
                          qt(printable(attempt.end->cause))),
                 name, Severity::Warning});
        }
    }
}

void TroubleList::showLines(std::vector<Line> lines, const QString& hint) {
    if (lines == lines_) {
        return;
    }
    const QSignalBlocker quiet(this);
    lines_ = std::move(lines);
    clear();
    for (const Line& line : lines_) {
        auto* item = new QListWidgetItem(line.text, this);
        if (!line.severity) {
            item->setFlags(Qt::NoItemFlags);
        } else {
            item->setIcon(line.severity == Severity::Error
                              ? icon(QStringLiteral("error"), Tint::Error)
                              : icon(QStringLiteral("warning"), Tint::Warning));
        }
        if (!line.task.empty()) {
            item->setToolTip(hint);
        }
    }
}

} // namespace forerun
