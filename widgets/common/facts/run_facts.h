// What there is to say about a past run and its attempts, for tool tips and the inspector.
#pragma once

#include "core/project/runs/recorded_run.h"
#include "widgets/common/facts/facts.h"

namespace forerun {

class RunFacts : FactSheet {
    Q_DECLARE_TR_FUNCTIONS(forerun::RunFacts)

public:
    RunFacts(const RecordedRun& run, const QPalette& palette);

    /// `attempt` is a position in the run's timeline.
    QString brief(std::size_t attempt) const;
    QString ofTask(TaskId task) const;
    QString ofKind(KindId kind) const;
    QString overview() const;

    /// "4 attempts", "1 unsuccessful", ..., as plain text.
    static QStringList countsOf(const RecordedRun& run);
    static QString wordFor(Outcome outcome);

private:
    Rows attemptRows(std::size_t attempt) const;

    const RecordedRun& run_;
    const GanttChart& chart_;
};

} // namespace forerun
