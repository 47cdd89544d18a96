#include "widgets/panels/run_headline.h"

#include "core/base/units.h"
#include "core/execution/attach/engine_state.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/document/runs/run_snapshot.h"

#include <functional>

namespace forerun {
namespace {

QString rangeText(const Range& range) {
    return qt(formatDurationRange(range.p05, range.p95));
}

// Fractions of a second would only flicker.
QString wholeSecondsText(const Range& range) {
    return qt(formatDurationRange(std::floor(range.p05), std::ceil(range.p95)));
}

} // namespace

QString RunHeadline::answerOf(const RunSnapshot& snapshot) {
    const Run& run = snapshot.run;
    const QString subject = run.isRehearsal() ? tr("Rehearsal") : tr("Run");
    if (snapshot.isRunning() && !snapshot.remaining) {
        return tr("%1 under way").arg(subject);
    }
    if (snapshot.isRunning()) {
        const QString left = tr("%1 left").arg(wholeSecondsText(snapshot.remaining->finish));
        return run.isRehearsal() ? tr("Rehearsal: %1").arg(left) : left;
    }
    return (run.state == RunState::Finished ? tr("%1 %2 in %3") : tr("%1 %2 after %3"))
        .arg(subject, RunWords::wordFor(run.state), qt(formatDuration(run.now)));
}

QStringList RunHeadline::detailsOf(const RunSnapshot& snapshot) {
    const StateCounts& states = snapshot.totals.all.states;
    QStringList details{
        tr("%L1 of %L2 finished").arg(states.of(TaskState::Finished)).arg(states.total())};
    if (const auto& attachment = snapshot.run.attachment) {
        if (!attachment->roll->knowsTotal) {
            details = {tr("%L1 finished").arg(states.of(TaskState::Finished))};
        }
        if (attachment->isSilent) {
            details += qt(silenceOf(snapshot.run));
        }
    }
    if (states.of(TaskState::Failed) > 0) {
        details += tr("%L1 failed").arg(states.of(TaskState::Failed));
    }
    if (snapshot.isRunning()) {
        details += tr("%1 so far").arg(qt(formatDuration(std::floor(snapshot.run.now))));
    }
    if (snapshot.isRunning() && !snapshot.run.history.troubles().empty()) {
        details += tr("a cluster is held up");
    }
    const RunHistory& history = snapshot.run.history;
    const auto standing =
        std::ranges::count_if(history.violations(), std::bind_front(&RunHistory::stands, &history));
    if (snapshot.isRunning() && standing > 0) {
        details += tr("violated contracts: %L1").arg(standing);
    }
    const bool ended = !snapshot.isRunning() && snapshot.run.history.end();
    return ended ? details + verdictOf(snapshot) : outlookOf(snapshot) + details;
}

QStringList RunHeadline::outlookOf(const RunSnapshot& snapshot) {
    const Run& run = snapshot.run;
    const std::optional<Outlook>& outlook = snapshot.remaining;
    if (!outlook && run.attachment) {
        return {tr("time left unknown: %1").arg(qt(whyTimeLeftIsUnknown(run)))};
    }
    if (!outlook) {
        return {tr("time left unknown: some tasks have no known time")};
    }
    QStringList details;
    const QString range =
        snapshot.isRunning()
            ? tr("in 90% of cases")
            : tr("%1 left once it is resumed").arg(wholeSecondsText(outlook->finish));
    details += outlook->finish.spreadAssumed ? tr("%1 (spread assumed)").arg(range) : range;
    if (outlook->chanceInTime && run.plan->deadline) {
        details += RunWords::chanceOf(*outlook->chanceInTime, *run.plan->deadline);
    }
    return details;
}

QStringList RunHeadline::verdictOf(const RunSnapshot& snapshot) {
    const Run& run = snapshot.run;
    if (run.state != RunState::Finished && !run.attachment) {
        return {tr("Resume tries the unfinished tasks again")};
    }
    QStringList details;
    if (const auto& planned = run.plan->plannedFinish) {
        details += (planned->spreadAssumed ? tr("planned: %1 (spread assumed)") : tr("planned: %1"))
                       .arg(rangeText(*planned));
    }
    if (const auto deadline = run.plan->deadline) {
        details +=
            (run.now <= *deadline ? tr("met the deadline of %1") : tr("missed the deadline of %1"))
                .arg(qt(formatDuration(*deadline)));
    }
    return details;
}

} // namespace forerun
