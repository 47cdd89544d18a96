#include "widgets/common/facts/attempt_facts.h"

#include "core/base/text.h"
#include "widgets/common/facts/run_facts.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"

namespace forerun {
namespace {

QString plainFact(std::string_view text) {
    return escaped(printable(shortened(text, 300)));
}

} // namespace

AttemptFactSheet::AttemptFactSheet(const RunSnapshot& snapshot, const QPalette& palette)
    : FactSheet(palette), snapshot_(snapshot), run_(snapshot.run), plan_(*snapshot.run.plan) {}

QString AttemptFactSheet::titleOf(TaskId task) const {
    return title(plan_.tasks[task].name, plan_.tasks[task].kind) +
           QStringLiteral("<p style='margin:0 0 5px 0; color:%1'>%2</p>")
               .arg(muted(), RunWords::nameOf(plan_));
}

AttemptFactSheet::Rows AttemptFactSheet::plannedRows(TaskId task) const {
    const Itinerary::Leg& leg = plan_.itinerary.legs[task];
    Rows rows{{tr("Cluster"), plainFact(plan_.clusterOf(task).name)},
              {tr("Cores"), QString::number(leg.place.totalCores())},
              {tr("Planned time"),
               plan_.tasks[task].timeKnown ? qt(formatDuration(leg.time.mean())) : tr("unknown")}};
    if (!snapshot_.planned->barsOf[task].empty()) {
        rows.emplace_back(tr("Planned start"), qt(formatDuration(leg.planned.start)));
    }
    return rows;
}

AttemptFactSheet::Rows AttemptFactSheet::figureRows(const AttemptEnded& end,
                                                    const JobRequest& request) {
    Rows rows;
    const auto add = [&](const QString& name, std::optional<double> value, auto format) {
        if (value) {
            rows.emplace_back(name, qt(format(*value)));
        }
    };
    if (end.measured) {
        add(tr("CPU time"), end.figures.cpuTime, formatDuration);
        add(tr("Lacked a core"), end.figures.coreWait, formatDuration);
        add(tr("Memory"), end.figures.peakMemory, formatMemory);
        add(tr("Read"), end.figures.readBytes, formatBytes);
        add(tr("Written"), end.figures.writtenBytes, formatBytes);
    }
    add(tr("Time asked"), request.time, formatDuration);
    add(tr("Memory asked"), request.memory, formatMemory);
    return rows;
}

AttemptFactSheet::Rows AttemptFactSheet::attemptRows(const AttemptFacts& attempt) const {
    const QString underWay =
        RunWords::wordFor(attempt.started ? TaskState::Running : TaskState::Queued);
    Rows rows{
        {tr("Outcome"), attempt.end ? RunFacts::wordFor(attempt.end->figures.outcome) : underWay}};
    if (attempt.end && !attempt.end->cause.empty()) {
        rows.emplace_back(tr("Cause"), plainFact(attempt.end->cause));
    }
    if (clusterOf(plan_, attempt).slurm && !run_.isRehearsal()) {
        const double until = attempt.started.value_or(attempt.end ? attempt.end->time : run_.now);
        rows.emplace_back(tr("Queued for"),
                          qt(formatDuration(std::max(0.0, until - attempt.queued))));
    }
    if (!attempt.job.empty()) {
        rows.emplace_back(tr("Slurm job"), plainFact(attempt.job));
    }
    if (attempt.started && !attempt.host.empty()) {
        rows.emplace_back(tr("Ran on"), plainFact(attempt.host));
    }
    if (const auto time = runningTimeOf(attempt, run_.now)) {
        rows.emplace_back(tr("Started at"), qt(formatDuration(attempt.started.value_or(0))));
        rows.emplace_back(attempt.end ? tr("Ran for") : tr("So far"), qt(formatDuration(*time)));
    }
    std::ranges::copy(
        figureRows(attempt.end.value_or(AttemptEnded{.measured = false}), attempt.request),
        std::back_inserter(rows));
    return rows;
}

QString AttemptFactSheet::brief(const Bar& bar) const {
    const int number = snapshot_.actual->timeline.attempts[bar.attempt].number;
    Rows rows;
    for (const std::uint32_t position : run_.history.of(bar.task).attempts) {
        if (run_.history.attempts()[position].id.number == number) {
            rows = attemptRows(run_.history.attempts()[position]);
        }
    }
    if (number > 1) {
        rows.emplace(rows.begin(), tr("Attempt"), QString::number(number));
    }
    return titleOf(bar.task) + table(rows);
}

QString AttemptFactSheet::briefOfPlanned(TaskId task) const {
    return titleOf(task) + table(plannedRows(task));
}

QString AttemptFactSheet::ofTask(TaskId task) const {
    constexpr std::size_t mostListed = 20;
    Rows rows = plannedRows(task);
    rows.emplace(rows.begin(), tr("State"), RunWords::wordFor(run_.taskStates[task]));
    QString html = titleOf(task) + table(rows);
    const std::vector<std::uint32_t>& attempts = run_.history.of(task).attempts;
    for (std::size_t newer = 0; newer < std::min(attempts.size(), mostListed); ++newer) {
        const AttemptFacts& attempt =
            run_.history.attempts()[attempts[attempts.size() - 1 - newer]];
        html += section(tr("Attempt %1 of %2").arg(attempt.id.number).arg(attempts.size()),
                        table(attemptRows(attempt)));
    }
    return html;
}

AttemptFactSheet::Rows AttemptFactSheet::totalRows(const TaskTotals& totals) {
    Rows rows{
        {tr("Finished"),
         tr("%L1 of %L2").arg(totals.states.of(TaskState::Finished)).arg(totals.states.total())},
        {tr("Failed"), tr("%L1").arg(totals.states.of(TaskState::Failed))},
        {tr("Retries"), tr("%L1").arg(totals.retries)},
        {tr("Work"), qt(formatCoreTime(totals.coreSeconds))}};
    if (totals.peakMemory) {
        rows.emplace_back(tr("Memory"), tr("up to %1").arg(qt(formatMemory(*totals.peakMemory))));
    }
    return rows;
}

QString AttemptFactSheet::ofKind(KindId kind) const {
    return title(plan_.kinds[kind], kind) +
           section(RunWords::nameOf(plan_), table(totalRows(snapshot_.totals.kinds[kind])));
}

QString AttemptFactSheet::overview() const {
    Rows rows{{tr("Workflow"), plainFact(plan_.workflowName)},
              {tr("Pool"), plainFact(plan_.pool.name)},
              {tr("Planned by"), qt(printable(plan_.algorithm)).toUpper().toHtmlEscaped()},
              {tr("State"), RunWords::wordFor(run_.state)},
              {run_.history.end() ? tr("Took") : tr("So far"), qt(formatDuration(run_.now))}};
    if (run_.attachment) { // It has no pool or plan of ours.
        rows.erase(rows.begin() + 1);
        rows[1] = {tr("Engine"), plainFact(plan_.engine)};
    }
    if (const auto& range = plan_.plannedFinish) {
        const QString text = qt(formatDurationRange(range->p05, range->p95));
        rows.emplace_back(tr("Planned"),
                          range->spreadAssumed ? tr("%1 (spread assumed)").arg(text) : text);
    }
    return title(RunWords::nameOf(plan_).toStdString(), {}) + table(rows) +
           section(tr("Tasks"), table(totalRows(snapshot_.totals.all))) +
           section(run_.attachment ? tr("Log") : tr("Folder"),
                   escaped(printable(run_.folder.root.string()))) +
           QStringLiteral("<p style='color:%1'>%2</p>")
               .arg(muted(), tr("Select a task to see its attempts and its output."));
}

} // namespace forerun
