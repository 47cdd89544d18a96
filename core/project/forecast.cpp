#include "core/project/forecast.h"

#include "core/planning/finish_range.h"
#include "core/planning/planner.h"
#include "core/project/plan_warnings.h"
#include "core/scheduling/lower_bound.h"

#include <chrono>
#include <cmath>

#include <malloc.h>

namespace forerun {
namespace {

using Clock = std::chrono::steady_clock;

// Drafts must neither flicker nor take the search's time.
constexpr Clock::duration leastPause = std::chrono::milliseconds(250);
constexpr int pausePerDraft = 4;

// Blocks that are free but small stay with the process, and a huge plan leaves millions of them.
void releaseFreeMemory(const Problem& problem) {
    constexpr std::size_t huge = 200'000;
    if (problem.dag().taskCount() > huge) {
        malloc_trim(0);
    }
}

void addOutlook(Forecast& forecast, Itinerary itinerary, const Sampling& sampling,
                const Progress& progress) {
    const Problem& problem = forecast.problem;
    Outlook outlook = outlookOf(itinerary, sampling, problem.graph().workflow->deadline, progress);
    if (std::exchange(itinerary.sharedNetwork, nullptr)) {
        Sampling sameLuck = sampling;
        sameLuck.samples = outlook.finishes.values().size();
        sameLuck.findsCritical = false;
        forecast.finishUncontended = outlookOf(itinerary, sameLuck, {}, progress.silent()).finish;
    }
    forecast.finish = outlook.finish;
    forecast.chanceInTime = outlook.chanceInTime;
    forecast.finishes = std::move(outlook.finishes);
    forecast.chanceCritical = std::move(outlook.chanceCritical);
}

// Returns what the rehearsals need, if every task is placed.
std::optional<Itinerary> addAnalysis(Forecast& forecast, const PlanOrder& order) {
    forecast.analysis = analyse(forecast.plan, order);
    return forecast.plan.makespan()
               ? std::optional(itineraryOf(forecast.problem, forecast.plan, order))
               : std::nullopt;
}

// Adds the plan, and all that follows from it, to a forecast that has only its problem.
Forecast completed(Forecast forecast, Plan plan, std::chrono::duration<double> scheduling,
                   const Sampling& sampling, const Progress& progress) {
    const Problem& problem = forecast.problem;
    forecast.plan = std::move(plan);
    forecast.schedulingSeconds = scheduling.count();
    forecast.usage = usageOf(problem, forecast.plan);

    Timeline timeline = timelineOf(problem, forecast.plan);
    const std::vector<CoreBlock> blocks = assignCores(timeline);
    if (auto itinerary = addAnalysis(forecast, orderOf(problem, forecast.plan, timeline, blocks))) {
        releaseFreeMemory(problem);
        addOutlook(forecast, std::move(*itinerary), sampling, progress);
    }
    releaseFreeMemory(problem);
    forecast.chart = std::make_shared<const GanttChart>(forecast.workload->graph, problem.pool(),
                                                        std::move(timeline), blocks);
    return forecast;
}

} // namespace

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
    auto [problem, query] =
        pose(*workload, pool, options.sampling.assumedSpread, warnings, progress.part(0, 0.1));
    Forecast result{.workload = std::move(workload),
                    .problem = std::move(problem),
                    .algorithm = std::string(algorithm.name),
                    .query = std::move(query)};
    warnOfBlindSpots(*result.workload, result.problem, warnings);
    result.lowerBound = lowerBound(result.problem, progress);

    const Clock::time_point began = Clock::now();
    Effort effort = options.effort;
    if (options.onDraft && !result.problem.graph().workflow->planning.weighsCost()) {
        effort.onBetter = [&, due = began](const Plan& plan) mutable {
            if (const Clock::time_point now = Clock::now(); now >= due) {
                options.onDraft(
                    completed(result, plan, now - began, options.sampling, progress.silent()));
                due = Clock::now() + std::max(leastPause, pausePerDraft * (Clock::now() - now));
            }
        };
    }
    Plan plan = schedule(result.problem, algorithm, progress.part(0.1, 0.8), effort);
    // Whoever takes drafts has one already. Others get the best plan so far, and a quick range.
    result.wasStopped = progress.isStopped();
    const bool isCutShort = result.wasStopped && !options.onDraft;
    const Progress rest = isCutShort ? Progress() : progress.part(0.8, 1);
    rest.check();
    plan = withCostWeighed(result.problem, std::move(plan), rest.silent());
    Sampling sampling = options.sampling;
    if (isCutShort) {
        sampling.samples.reset();
    }
    return completed(std::move(result), std::move(plan), Clock::now() - began, sampling, rest);
}

} // namespace forerun
