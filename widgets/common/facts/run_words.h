// How runs and the states of their tasks are named and marked, the same in every view.
#pragma once

#include "core/execution/run/run.h"
#include "widgets/document/runs/run_list.h"

#include <QCoreApplication>
#include <QIcon>

namespace forerun {

class RunWords {
    Q_DECLARE_TR_FUNCTIONS(forerun::RunWords)

public:
    static QString wordFor(TaskState state);
    static QString wordFor(RunState state);
    /// Each has a shape of its own, besides its colour.
    static QIcon iconOf(TaskState state);
    static QIcon iconOf(const ListedRun& run);

    /// "Run 14:05:09" today, and "Rehearsal 3 Mar 14:05" on other days, in local time.
    static QString nameOf(const RunHeading& run);
    static QString nameOf(const ListedRun& run);
    /// "finished in 2 min"
    static QString outcomeOf(const ListedRun& run);
    /// "97% chance of meeting the deadline of 2 h"
    static QString chanceOf(double chance, double deadline);
    /// "12% longer"; empty if either is unknown.
    static QString changeOf(std::optional<double> value, std::optional<double> reference);

private:
    static QString nameOf(bool rehearsal, double began);
};

} // namespace forerun
