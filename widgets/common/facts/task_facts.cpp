// The facts about one task.
#include "core/base/text.h"
#include "core/workflow/command.h"
#include "widgets/common/facts/facts.h"
#include "widgets/common/facts/words.h"

namespace forerun {
namespace {

std::string plannedImplementation(const Forecast* forecast, TaskId task) {
    return forecast != nullptr && forecast->plan.placements[task]
               ? forecast->workload->implementationAt(task, forecast->problem.pool(),
                                                      forecast->plan.placements[task]->place)
               : "";
}

} // namespace

QString Facts::brief(TaskId task) const {
    const Task& own = graph_.tasks[task];
    const bool placed = forecast_ != nullptr && forecast_->plan.placements[task];
    return title(own.name, own.kind) + table(placed ? planRows(task) : demandRows(task)) +
           QStringLiteral("<p style='margin:5px 0 0 0'>%1</p>").arg(whyItStarts(task));
}

QString Facts::ofTask(TaskId task) const {
    const Task& own = graph_.tasks[task];
    return title(own.name, own.kind) + table(planRows(task)) +
           section(tr("Why it starts then"), whyItStarts(task)) +
           section(tr("What it needs"), table(demandRows(task))) +
           section(tr("Waits for"), relatives(graph_.dag.incoming(task), &Arc::from)) +
           section(tr("Needed by"), relatives(graph_.dag.outgoing(task), &Arc::to)) +
           section(graph_.workflow->recorded ? tr("Recorded command") : tr("Command"),
                   command(task));
}

Facts::Rows Facts::planRows(TaskId task) const {
    if (forecast_ == nullptr || !forecast_->plan.placements[task]) {
        return {};
    }
    const auto& [place, time] = *forecast_->plan.placements[task];
    const Range range = forecast_->problem.costs().of(task, place)->time.range();
    const QString likely = qt(formatDurationRange(range.p05, range.p95));
    const double resolution = forecast_->plan.end() / 1000;
    const QString where = escaped(forecast_->problem.pool().describe(place));
    Rows rows{
        {tr("Runs on"),
         forecast_->problem.pinOf(task) != nullptr ? tr("%1 (pinned)").arg(where) : where},
        {tr("Starts at"), qt(formatInstant(time.start, std::min(1.0, resolution)))},
        {tr("Takes"), qt(formatDuration(time.length()))},
        {tr("90% range"), range.spreadAssumed ? tr("%1 (spread assumed)").arg(likely) : likely},
        {tr("Slack"), !forecast_->finish ? tr("unknown")
                      : forecast_->analysis.onCriticalPath[task]
                          ? tr("none: critical path")
                          : qt(formatDuration(forecast_->analysis.slack[task].value_or(0)))}};
    if (const std::string way = plannedImplementation(forecast_, task); !way.empty()) {
        rows.emplace_back(tr("Done by"), escaped(way));
    }
    if (!forecast_->chanceCritical.empty()) {
        rows.emplace_back(tr("Critical in"),
                          tr("%1 of runs").arg(qt(formatPercent(forecast_->chanceCritical[task]))));
    }
    return rows;
}

// As planned, or else the narrowest.
Shape Facts::shapeOf(TaskId task) const {
    if (forecast_ != nullptr && forecast_->plan.placements[task] &&
        workload_.demandOf(task).widest) {
        const Place& place = forecast_->plan.placements[task]->place;
        return {place.cores, static_cast<int>(place.nodes.size())};
    }
    return {workload_.demandOf(task).cores, workload_.demandOf(task).nodes};
}

Facts::Rows Facts::demandRows(TaskId task) const {
    const Demand& demand = workload_.demandOf(task);
    const auto seconds = workload_.referenceSeconds(task);
    const Volume& input = workload_.sizes[task].inputBytes;
    const auto [cores, nodes] = shapeOf(task);
    Rows rows{{tr("Time"), seconds ? tr("%1 at speed 1").arg(qt(formatDuration(*seconds)))
                                   : escaped(demand.reference.source)},
              {tr("Cores"), nodes == 1 ? QString::number(cores)
                                       : tr("%1 on each of %2 nodes").arg(cores).arg(nodes)},
              {tr("Memory"), demand.memory ? qt(formatMemory(*demand.memory)) : tr("unknown")},
              {tr("Input"), input.exact ? qt(formatBytes(input.atLeast)) : tr("unknown")}};
    if (demand.gpus > 0) {
        rows.emplace_back(tr("GPUs"), QString::number(demand.gpus));
    }
    if (demand.model) {
        const auto& written = graph_.stepOf(task).timing.time.atSpeedOne;
        const bool fromRecord = graph_.workflow->recorded && written && written->literal();
        rows.emplace_back(tr("Source"),
                          fromRecord ? tr("the imported file") : escaped(demand.model->summary()));
    }
    return rows;
}

QString Facts::whyItStarts(TaskId task) const {
    if (forecast_ == nullptr) {
        return {};
    }
    if (!forecast_->plan.placements[task]) {
        const std::string& reason = forecast_->problem.costs().whyUnknown(task);
        return reason.empty()
                   ? tr("It is not planned, since it comes after a task whose time is unknown.")
                   : tr("It is not planned, since %1.").arg(escaped(reason));
    }
    const std::vector<Wait>& queued = forecast_->chart->timeline.queued;
    if (const auto found = std::ranges::find(queued, task, &Wait::task); found != queued.end()) {
        return tr("Its job is expected to wait %1 in the queue of %2.")
            .arg(qt(formatDuration(found->time.length())),
                 escaped(forecast_->problem.pool().clusters[found->cluster].name));
    }
    const auto& constraint = forecast_->analysis.waitsFor[task];
    const auto& wait = forecast_->chart->waitOf[task];
    if (!constraint && wait && !forecast_->chart->timeline.holds.empty()) {
        return tr("It waits for its allocation or reservation to begin, or for room in it.");
    }
    if (!constraint) {
        return wait ? tr("It waits for a gap that is long enough.")
                    : tr("Nothing holds it back, so it starts at once.");
    }
    const QString other = link(constraint->before);
    if (constraint->cause == Constraint::Cause::Edge) {
        return constraint->delay > 0 ? tr("It waits for the data of %1, which takes %2 to arrive.")
                                           .arg(other, qt(formatDuration(constraint->delay)))
                                     : tr("It starts as soon as %1 has ended.").arg(other);
    }
    const QString waited = qt(formatDuration(wait ? wait->length() : 0));
    if (constraint->cause == Constraint::Cause::Gpus) {
        return tr("It is ready %1 earlier, but waits until %2 frees a GPU.").arg(waited, other);
    }
    return constraint->cause == Constraint::Cause::Cores
               ? tr("It is ready %1 earlier, but waits until %2 frees a core.").arg(waited, other)
               : tr("It is ready %1 earlier, but waits until %2 frees memory.").arg(waited, other);
}

QString Facts::relatives(std::span<const EdgeId> edges, TaskId Arc::* other) const {
    constexpr std::size_t mostListed = 12;
    QStringList lines;
    for (const EdgeId edge : edges.first(std::min(edges.size(), mostListed))) {
        const auto bytes = workload_.volumes[edge].bytes();
        QString detail = bytes ? qt(formatBytes(*bytes)) : tr("size unknown");
        if (forecast_ != nullptr && forecast_->chart->transferOf[edge]) {
            detail =
                tr("%1, moved in %2")
                    .arg(detail, qt(formatDuration(forecast_->chart->transferOf[edge]->length())));
        }
        lines += QStringLiteral("%1 <span style='color:%2'>%3</span>")
                     .arg(link(graph_.dag.arcs()[edge].*other), muted(), detail);
    }
    if (edges.size() > mostListed) {
        lines += tr("and %1 more").arg(edges.size() - mostListed);
    }
    return lines.join(QStringLiteral("<br>"));
}

QString Facts::command(TaskId task) const {
    std::string text;
    try {
        text = commandOf(graph_, task, shapeOf(task).cores, plannedImplementation(forecast_, task));
    } catch (const InputError& error) {
        return sentencesOf(error.diagnostic()).toHtmlEscaped();
    }
    return text.empty()
               ? QString()
               : QStringLiteral(
                     "<p style='margin:0; white-space:pre-wrap; font-family:monospace'>%1</p>")
                     .arg(escaped(shortened(text, 2000)));
}

} // namespace forerun
