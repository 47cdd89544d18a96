// A workflow planned on a pool, with all that follows from the plan. The command line and the
// workbench both call this, so they show the same numbers.
#pragma once

#include "core/chart/gantt_picture.h"
#include "core/planning/sampling.h"
#include "core/planning/usage.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/analysis.h"

namespace forerun {

struct Forecast;

struct ForecastOptions {
    std::string algorithm; ///< Empty means the default.
    Sampling sampling;
    Effort effort;
    /// Gets forecasts of the plans that `best` finds on its way, as often as they are worth making.
    std::function<void(Forecast)> onDraft;
};

struct Forecast {
    std::shared_ptr<const Workload> workload;
    Problem problem;
    std::string algorithm; ///< As asked for; `plan.algorithm` is the one that made the plan.
    Plan plan;
    double schedulingSeconds = 0;
    double lowerBound = 0;
    PlanAnalysis analysis;
    Usage usage;
    std::optional<Range> finish;        ///< Absent, as the makespan is, if some time is unknown.
    std::optional<double> chanceInTime; ///< Of meeting the workflow's deadline, if it has one.
    std::shared_ptr<const GanttChart> chart;
    Samples finishes;                        ///< None if `finish` is absent.
    IdVector<TaskId, double> chanceCritical; ///< Empty unless the sampling asks for it.
    /// Where the workflow lets transfers contend, the finish if they did not.
    std::optional<Range> finishUncontended;
    bool wasStopped = false; ///< The search was cut short, and the plan is the best so far.
    std::string query;       ///< By which the problem's pool was selected, if it was.

    /// By what share the plan may be longer than the best possible one: zero, or 0.1% and up.
    std::optional<double> gapToBound() const;
    /// The bars of the critical path, for `GanttEmphasis`.
    std::shared_ptr<const Lanes> criticalLanes() const;
};

/// Throws `InputError`, as for a task that fits no node.
Forecast makeForecast(std::shared_ptr<const Workload> workload, const Pool& pool,
                      const ForecastOptions& options, Warnings& warnings,
                      const Progress& progress = {});

} // namespace forerun
