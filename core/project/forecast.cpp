#include "core/project/forecast.h"

#include "core/planning/finish_range.h"
#include "core/project/plan_warnings.h"
#include "core/scheduling/algorithms.h"
#include "core/scheduling/lower_bound.h"

#include <chrono>
#include <cmath>

namespace forerun {

std::optional<double> Forecast::gapToBound() const {
    const auto makespan = plan.makespan();
    if (!makespan || (lowerBound == 0 && *makespan > 0)) {
        return std::nullopt;
    }
    constexpr double rounding = 1e-9;
    constexpr double finest = 0.001;
    return *makespan <= lowerBound * (1 + rounding)
               ? 0
               : std::max(finest, (*makespan / lowerBound) - 1);
}

std::shared_ptr<const Lanes> Forecast::criticalLanes() const {
    return std::make_shared<const Lanes>(
        chart->lanesWith([&](TaskId task) -> bool { return analysis.onCriticalPath[task]; }));
}

Forecast makeForecast(std::shared_ptr<const Workload> workload, const Pool& pool,
                      const ForecastOptions& options, Warnings& warnings,
                      const Progress& progress) {
    const Algorithm& algorithm =
        findAlgorithm(options.algorithm.empty() ? defaultAlgorithm : options.algorithm);
    Problem posed(*workload, pool, {}, warnings, progress.part(0, 0.1));
    Forecast result{std::move(workload), std::move(posed), std::string(algorithm.name)};
    const Problem& problem = result.problem;
    warnOfBlindSpots(*result.workload, problem, warnings);

    const auto began = std::chrono::steady_clock::now();
    result.plan = schedule(problem, algorithm, progress.part(0.1, 0.7));
    result.schedulingSeconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    result.lowerBound = lowerBound(problem);
    result.usage = usageOf(pool, result.plan);

    Timeline timeline = timelineOf(problem, result.plan);
    const std::vector<CoreBlock> blocks = assignCores(timeline);
    const PlanOrder order = orderOf(problem, result.plan, timeline, blocks);
    result.analysis = analyse(result.plan, order);
    if (result.plan.makespan()) {
        const Outlook outlook =
            outlookOf(itineraryOf(problem, result.plan, order), options.sampling,
                      problem.graph().workflow->deadline, progress.part(0.7, 0.95));
        result.finish = outlook.finish;
        result.chanceInTime = outlook.chanceInTime;
    }
    result.chart = std::make_shared<const GanttChart>(result.workload->graph, pool,
                                                      std::move(timeline), blocks);
    return result;
}

} // namespace forerun
