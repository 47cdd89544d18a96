// The markup, and the facts about everything but single tasks.
#include "widgets/common/facts/facts.h"

#include "core/base/text.h"
#include "core/prediction/kind_summary.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"

#include <QUrl>

namespace forerun {
namespace {

// Long names have no spaces, so they get places to break at instead of widening the inspector.
QString breakable(std::string_view name) {
    QString text;
    for (const QChar c : qt(shortened(name, 200))) {
        text += c;
        if (c == '.' || c == '_' || c == ':') {
            text += QChar(0x200B);
        }
    }
    return text.toHtmlEscaped();
}

} // namespace

Facts::Facts(const Workload& workload, const Forecast* forecast, const QPalette& palette)
    : FactSheet(palette), workload_(workload), graph_(*workload.graph), forecast_(forecast) {}

FactSheet::FactSheet(const QPalette& palette)
    : muted_(palette.color(QPalette::PlaceholderText).name()) {}

QString FactSheet::title(std::string_view name, std::optional<KindId> kind) {
    const QString swatch = kind ? QStringLiteral("<span style='color:%1'>■</span>&nbsp;")
                                      .arg(toQColor(kindColour(*kind)).name())
                                : QString();
    return QStringLiteral("<p style='margin:0 0 5px 0'>%1<b>%2</b></p>")
        .arg(swatch, breakable(name));
}

QString FactSheet::section(const QString& heading, const QString& body) {
    return body.isEmpty() ? QString()
                          : QStringLiteral("<p style='margin:12px 0 3px 0'><b>%1</b></p>%2")
                                .arg(heading, body);
}

QString FactSheet::table(const Rows& rows) const {
    QString html;
    for (const auto& [name, value] : rows) {
        html += QStringLiteral(
                    "<tr><td style='color:%1; padding:1px 8px 1px 0; white-space:nowrap'>%2</td>"
                    "<td style='padding:1px 0'>%3</td></tr>")
                    .arg(muted_, name, value);
    }
    return QStringLiteral("<table cellspacing='0'>%1</table>").arg(html);
}

QString Facts::link(TaskId task) const {
    return QStringLiteral("<a href='task:%1' style='text-decoration:none'>%2</a>")
        .arg(QString::number(task.index()), breakable(shortName(graph_.tasks[task].name)));
}

std::optional<TaskId> Facts::taskOfLink(const QUrl& link) {
    return link.scheme() == u"task" ? std::optional(TaskId(link.path().toUInt())) : std::nullopt;
}

QString Facts::ofKind(KindId kind) const {
    constexpr std::size_t mostListed = 30;
    const KindSummary summary = summariseKinds(workload_)[kind];
    Rows rows{{tr("Tasks"), QString::number(summary.tasks)}};
    if (summary.timedTasks > 0) {
        rows.emplace_back(
            tr("Time"),
            tr("%1 at speed 1").arg(qt(formatDurationRange(summary.shortest, summary.longest))));
    }
    rows.emplace_back(tr("Work"), summary.timedTasks == summary.tasks
                                      ? qt(formatCoreTime(summary.coreSeconds))
                                      : tr("unknown"));
    rows.emplace_back(tr("Memory"), summary.mostMemory
                                        ? tr("up to %1").arg(qt(formatMemory(*summary.mostMemory)))
                                        : tr("unknown"));
    QStringList links;
    for (const TaskId task : graph_.tasks.ids()) {
        if (graph_.tasks[task].kind == kind && std::cmp_less(links.size(), mostListed)) {
            links += link(task);
        }
    }
    if (summary.tasks > mostListed) {
        links += tr("and %1 more").arg(summary.tasks - mostListed);
    }
    return title(graph_.kinds[kind], kind) + table(rows) +
           section(tr("Tasks"), links.join(QStringLiteral("<br>")));
}

QString Facts::ofCluster(ClusterId id) const {
    const Cluster& cluster = forecast_->problem.pool().clusters[id];
    const Usage::OfCluster& used = forecast_->usage.clusters[id];
    const QString cores =
        QString::number(cluster.cores) + (cluster.coreCount == CoreCount::AtLeast ? "+" : "");
    return title(cluster.name, {}) +
           table(
               {{tr("Nodes"), QString::number(cluster.nodes)},
                {tr("Cores each"), cluster.coreCount == CoreCount::Unknown ? tr("unknown") : cores},
                {tr("Memory each"),
                 cluster.memory ? qt(formatMemory(*cluster.memory)) : tr("unlimited")},
                {tr("Speed"), qt(formatNumber(cluster.speed))},
                {tr("Load"),
                 cluster.available ? qt(formatPercent(cluster.load)) : tr("unavailable")}}) +
           section(tr("In this plan"), table({{tr("Tasks"), QString::number(used.tasks)},
                                              {tr("Work"), qt(formatCoreTime(used.coreSeconds))},
                                              {tr("Busy"), qt(formatPercent(used.share))}}));
}

QString Facts::overview() const {
    QString html =
        title(graph_.workflow->name, {}) +
        table({{tr("Tasks"), qt(formatNumber(static_cast<double>(graph_.tasks.size())))},
               {tr("Kinds"), QString::number(graph_.kinds.size())},
               {tr("Edges"), qt(formatNumber(static_cast<double>(graph_.sources.size())))}});
    if (forecast_ != nullptr && forecast_->plan.makespan() && !graph_.tasks.empty()) {
        const auto& path = forecast_->analysis.criticalPath;
        Rows rows{{tr("Planned by"), qt(forecast_->plan.algorithm).toUpper()},
                  {tr("Finishes in"), qt(formatDuration(forecast_->plan.end()))},
                  {tr("Lower bound"), qt(formatDuration(forecast_->lowerBound))},
                  {tr("Critical path"), tr("%Ln task(s)", nullptr, static_cast<int>(path.size()))}};
        if (!path.empty()) {
            rows.emplace_back(tr("Ends with"), link(path.back()));
        }
        html += section(tr("Plan"), table(rows));
    }
    return html +
           QStringLiteral("<p style='color:%1'>%2</p>")
               .arg(muted(),
                    tr("Select a task to see where it runs, and why it starts when it does."));
}

} // namespace forerun
