#include "core/planning/jobs/job_ways.h"

#include "core/planning/jobs/packing.h"
#include "core/planning/jobs/slots.h"
#include "core/scheduling/analysis.h"
#include "core/scheduling/holds.h"

#include <algorithm>
#include <array>

namespace forerun {
namespace {

bool hasQueuesToWeigh(const Problem& problem) {
    return problem.unknownTasks().empty() && !problem.openTasks().empty() &&
           std::ranges::any_of(problem.pool().clusters, [](const Cluster& cluster) {
               return cluster.available && cluster.hasWaits();
           });
}

// Each such job is watched on its own and may stand idle, so only the most urgent are.
Problem withJobsAhead(const JobTrial& start) {
    constexpr std::size_t mostAhead = 200;
    const Problem& problem = start.problem;
    const PlanAnalysis analysis = analyse(start.plan, orderOf(problem, start.plan));
    std::vector<TaskId> tasks = problem.openTasks();
    std::erase_if(tasks, [&](TaskId task) { return problem.dag().incoming(task).empty(); });
    std::ranges::stable_sort(tasks, {}, [&](TaskId task) { return analysis.slack[task]; });
    tasks.resize(std::min(tasks.size(), mostAhead));
    return problem.withAhead({tasks.begin(), tasks.end()});
}

WayOutcome outcomeOfWay(JobWay way, const JobTrial& trial, const JobTrial& single) {
    WayOutcome outcome{way, trial.finish, single.meanFinish - trial.meanFinish,
                       trial.idleCoreSeconds, trial.idleCost};
    const Holdings holdings = holdingsOf(trial.problem, trial.plan);
    for (const auto& [id, used] : holdings.asUsed(trial.plan)) {
        if (id.index() >= single.problem.state().holds.size()) {
            outcome.holds.push_back(holdings.holds[id]);
        }
    }
    return outcome;
}

} // namespace

// The choice must not depend on the seed of the range, or a run would get another plan.
Problem withJobsArranged(Problem problem, double assumedSpread, const Progress& progress) {
    const Planning& planning = problem.graph().workflow->planning;
    if (!hasQueuesToWeigh(problem) || !(planning.pack || planning.ahead || planning.reserve)) {
        return problem;
    }
    const Sampling sampling{.assumedSpread = assumedSpread};
    JobTrial best = planning.reserve ? reserved(problem, *planning.reserve, sampling, progress)
                                     : tryJobs(problem, sampling, progress);
    if (planning.pack) {
        best = packed(std::move(best), sampling, progress);
    }
    if (planning.ahead) {
        JobTrial early = tryJobs(withJobsAhead(best), sampling, progress);
        if (early.meanFinish < best.meanFinish) {
            return std::move(early.problem);
        }
    }
    return std::move(best.problem);
}

std::string_view nameOf(JobWay way) {
    constexpr std::array names{"single", "packed", "ahead", "reserved"};
    return names[static_cast<std::size_t>(way)];
}

std::vector<WayOutcome> compareJobWays(const Problem& problem, const Sampling& sampling,
                                       const Progress& progress) {
    if (!hasQueuesToWeigh(problem)) {
        return {};
    }
    Warnings toldByThePlan;
    const Sampling quick{.assumedSpread = sampling.assumedSpread};
    const Problem plain =
        problem.withHolds(pinnedState(problem.graph(), problem.pool(), toldByThePlan).holds)
            .withAhead({});
    const JobTrial single = tryJobs(plain, quick, progress);
    const double notice = problem.graph().workflow->planning.reserve.value_or(0);
    return {outcomeOfWay(JobWay::Single, single, single),
            outcomeOfWay(JobWay::Packed, packed(single, quick, progress), single),
            outcomeOfWay(JobWay::Ahead, tryJobs(withJobsAhead(single), quick, progress), single),
            outcomeOfWay(JobWay::Reserved, reserved(plain, notice, quick, progress), single)};
}

} // namespace forerun
