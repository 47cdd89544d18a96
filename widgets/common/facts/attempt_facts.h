// What there is to say about a run of ours and its attempts, for tool tips and the inspector.
#pragma once

#include "widgets/common/facts/facts.h"
#include "widgets/document/runs/run_snapshot.h"

namespace forerun {

class AttemptFactSheet : FactSheet {
    Q_DECLARE_TR_FUNCTIONS(forerun::AttemptFactSheet)

public:
    AttemptFactSheet(const RunSnapshot& snapshot, const QPalette& palette);

    /// For a bar of the actual chart.
    QString brief(const Bar& bar) const;
    QString briefOfPlanned(TaskId task) const;
    QString ofTask(TaskId task) const;
    QString ofKind(KindId kind) const;
    QString overview() const;

private:
    QString titleOf(TaskId task) const;
    Rows plannedRows(TaskId task) const;
    Rows attemptRows(const AttemptFacts& attempt) const;
    static Rows figureRows(const AttemptEnded& end, const JobRequest& request);
    static Rows totalRows(const TaskTotals& totals);

    const RunSnapshot& snapshot_;
    const Run& run_;
    const RunPlan& plan_;
};

} // namespace forerun
