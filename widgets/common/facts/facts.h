// What there is to say about a task, a kind or a cluster, as rich text for tool tips and the
// inspector. Other tasks appear as links, whose address `taskOfLink` reads.
#pragma once

#include "core/project/forecast.h"

#include <QCoreApplication>
#include <QPalette>

class QUrl;

namespace forerun {

/// The markup that all facts are written in.
class FactSheet {
protected:
    using Rows = std::vector<std::pair<QString, QString>>;

    explicit FactSheet(const QPalette& palette);

    static QString title(std::string_view name, std::optional<KindId> kind);
    static QString section(const QString& heading, const QString& body);
    QString table(const Rows& rows) const;
    const QString& muted() const { return muted_; }

private:
    QString muted_;
};

class Facts : FactSheet {
    Q_DECLARE_TR_FUNCTIONS(forerun::Facts)

public:
    /// `forecast` may be null.
    Facts(const Workload& workload, const Forecast* forecast, const QPalette& palette);

    QString brief(TaskId task) const;
    QString ofTask(TaskId task) const;
    QString ofKind(KindId kind) const;
    QString ofCluster(ClusterId id) const;
    QString overview() const;

    static std::optional<TaskId> taskOfLink(const QUrl& link);

private:
    QString link(TaskId task) const;
    Rows planRows(TaskId task) const;
    Shape shapeOf(TaskId task) const;
    Rows demandRows(TaskId task) const;
    QString whyItStarts(TaskId task) const;
    QString relatives(std::span<const EdgeId> edges, TaskId Arc::* other) const;
    QString command(TaskId task) const;

    const Workload& workload_;
    const TaskGraph& graph_;
    const Forecast* forecast_;
};

} // namespace forerun
