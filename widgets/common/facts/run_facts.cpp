#include "widgets/common/facts/run_facts.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "widgets/common/facts/words.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

// Times without a zone were read as UTC, so they come out as the file wrote them.
QString clockTime(double unixTime) {
    constexpr double lastYear = 2.5e11;
    const auto seconds = static_cast<qint64>(std::clamp(unixTime, 0.0, lastYear));
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc())
        .toString(QStringLiteral("yyyy-MM-dd HH:mm:ss"));
}

} // namespace

RunFacts::RunFacts(const RecordedRun& run, const QPalette& palette)
    : FactSheet(palette), run_(run), chart_(*run.chart) {}

QString RunFacts::wordFor(Outcome outcome) {
    switch (outcome) {
    case Outcome::Succeeded:
        return tr("succeeded");
    case Outcome::Failed:
        return tr("failed");
    case Outcome::Killed:
        return tr("killed");
    case Outcome::TimedOut:
        return tr("ran out of time");
    case Outcome::OutOfMemory:
        return tr("ran out of memory");
    case Outcome::Cancelled:
        return tr("cancelled");
    case Outcome::Unfinished:
        break;
    }
    return tr("unfinished");
}

RunFacts::Rows RunFacts::attemptRows(std::size_t attempt) const {
    const Record& record = *run_.records[attempt];
    const auto amount = [](std::optional<double> used, std::optional<double> asked, auto format) {
        const QString text = used ? qt(format(*used)) : tr("unknown");
        return asked ? tr("%1 of %2").arg(text, qt(format(*asked))) : text;
    };
    Rows rows{{tr("Outcome"), wordFor(record.outcome)},
              {tr("Started"), clockTime(record.start.value_or(0))},
              {tr("Waited"), amount(record.wait, std::nullopt, formatDuration)},
              {tr("Ran for"), amount(record.time, record.timeLimit, formatDuration)},
              {tr("Memory"), amount(record.peakMemory, record.memoryRequest, formatMemory)}};
    if (record.cpuTime) {
        rows.emplace_back(tr("CPU time"), qt(formatDuration(*record.cpuTime)));
    }
    if (const auto cores = record.values.find("cores")) {
        const double nodes = record.values.find("nodes").value_or(1);
        const QString each = qt(formatNumber(*cores));
        rows.emplace_back(tr("Cores"),
                          nodes > 1 ? tr("%1 on each of %2 nodes").arg(each).arg(nodes) : each);
    }
    if (!record.host.empty()) {
        rows.emplace_back(tr("Ran on"), escaped(shortened(record.host, 80)));
    }
    return rows;
}

QString RunFacts::brief(std::size_t attempt) const {
    const Attempt& own = chart_.timeline.attempts[attempt];
    const Task& task = chart_.graph->tasks[own.task];
    Rows rows = attemptRows(attempt);
    if (own.number > 1) {
        rows.emplace(rows.begin(), tr("Attempt"), QString::number(own.number));
    }
    return title(task.name, task.kind) + table(rows);
}

QString RunFacts::ofTask(TaskId task) const {
    constexpr std::size_t mostListed = 20;
    std::set<std::size_t> attempts;
    for (const Bar& bar : chart_.barsOf[task]) {
        attempts.insert(bar.attempt);
    }
    const Task& own = chart_.graph->tasks[task];
    QString html = title(own.name, own.kind) +
                   table({{tr("Kind"), escaped(shortened(chart_.graph->kinds[own.kind], 80))},
                          {tr("Past run"), escaped(run_.set->name)}});
    for (const std::size_t attempt : attempts) {
        const std::size_t number = chart_.timeline.attempts[attempt].number;
        if (number + mostListed > attempts.size()) {
            html += section(tr("Attempt %1 of %2").arg(number).arg(attempts.size()),
                            table(attemptRows(attempt)));
        }
    }
    return html;
}

QString RunFacts::ofKind(KindId kind) const {
    std::vector<double> times;
    std::size_t attempts = 0;
    std::optional<double> longestWait;
    std::optional<double> mostMemory;
    for (std::size_t i = 0; i < run_.records.size(); ++i) {
        const Record& record = *run_.records[i];
        const Attempt& attempt = chart_.timeline.attempts[i];
        if (chart_.graph->tasks[attempt.task].kind != kind) {
            continue;
        }
        ++attempts;
        longestWait = std::max(longestWait, record.wait);
        mostMemory = std::max(mostMemory, record.peakMemory);
        if (attempt.ending == Ending::Done) {
            times.push_back(attempt.time.length());
        }
    }
    std::ranges::sort(times);
    const auto upTo = [](std::optional<double> most, auto format) {
        return most ? tr("up to %1").arg(qt(format(*most))) : tr("unknown");
    };
    return title(chart_.graph->kinds[kind], kind) +
           table({{tr("Past run"), escaped(run_.set->name)},
                  {tr("Attempts"), tr("%L1").arg(attempts)},
                  {tr("Succeeded"), tr("%L1").arg(times.size())},
                  {tr("Ran for"), times.empty()
                                      ? tr("unknown")
                                      : qt(formatDurationRange(times.front(), times.back()))},
                  {tr("Waited"), upTo(longestWait, formatDuration)},
                  {tr("Memory"), upTo(mostMemory, formatMemory)}});
}

QString RunFacts::overview() const {
    const auto count = [](std::size_t number) { return tr("%L1").arg(number); };
    Rows leftOut;
    if (run_.cached > 0) {
        leftOut.emplace_back(tr("Cached"), count(run_.cached));
    }
    if (run_.undated > 0) {
        leftOut.emplace_back(tr("No start or time"), count(run_.undated));
    }
    return title(run_.set->name, {}) +
           table({{tr("Format"), escaped(run_.set->format)},
                  {tr("Began"), clockTime(run_.began)},
                  {tr("Took"), qt(formatDuration(chart_.timeline.end))},
                  {tr("Attempts"), count(run_.records.size())},
                  {tr("Unsuccessful"), count(run_.unsuccessful)},
                  {tr("Retries"), count(run_.retries)}}) +
           section(tr("Not drawn"), leftOut.empty() ? QString() : table(leftOut)) +
           QStringLiteral("<p style='color:%1'>%2</p>")
               .arg(muted(), tr("Select a task to see how each of its attempts went."));
}

QStringList RunFacts::countsOf(const RecordedRun& run) {
    QStringList counts;
    const auto add = [&](const QString& text, std::size_t count) {
        if (count > 0) {
            counts += text.arg(count);
        }
    };
    add(tr("attempts: %L1"), run.records.size());
    add(tr("unsuccessful: %L1"), run.unsuccessful);
    add(tr("retries: %L1"), run.retries);
    add(tr("not drawn: %L1"), run.cached + run.undated);
    return counts;
}

} // namespace forerun
