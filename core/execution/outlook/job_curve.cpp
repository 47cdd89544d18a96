#include "core/execution/outlook/job_curve.h"

#include "core/execution/outlook/prospects.h"

namespace forerun {
namespace {

Farm farmOfRun(const RunPlan& plan) {
    const Dag dag = plan.dag();
    return farmOf({plan.itinerary, dag, plan.pool, plan.kinds, plan.options.assumedSpread});
}

std::optional<Farm> farmLeftOf(const Run& run) {
    Farm farm = farmOfRun(*run.plan);
    const Prospects prospects(*run.plan, run.history, run.now);
    std::map<TaskId, Farm::Stage*> stages;
    for (Farm::Stage& stage : farm.stages) {
        const Distribution& planned = run.plan->itinerary.legs[stage.tasks.front()].time;
        const double corrected =
            prospects.corrected(stage.tasks.front(), planned).value_or(planned).mean();
        stage.mean *= planned.mean() > 0 ? corrected / planned.mean() : 1;
        stage.waiting = 0;
        for (const TaskId task : stage.tasks) {
            stages[task] = &stage;
        }
    }
    for (const std::vector<TaskId>& job : farm.jobs) {
        const auto task = std::ranges::find_if(
            job, [&](TaskId one) { return run.taskStates[one] != TaskState::Finished; });
        if (task == job.end()) {
            ++farm.done;
        } else if (const TaskState state = run.taskStates[*task]; state == TaskState::Running) {
            Farm::Stage& stage = *stages[*task];
            const double elapsed =
                run.now - run.history.lastAttempt(*task)->started.value_or(run.now);
            stage.running.push_back(stage.mean > 0 ? std::max(0.0, elapsed / stage.mean) : 1);
        } else if (state == TaskState::Pending || state == TaskState::Queued) {
            ++stages[*task]->waiting;
        } else {
            return std::nullopt;
        }
    }
    return farm;
}

} // namespace

JobPromise jobPromiseOf(const RunPlan& plan, const Progress& progress) {
    if (!plan.engine.empty()) {
        throw InputError({}, "another engine's run has no plan to make a curve of",
                         "launch it with Forerun");
    }
    JobPromise promise{farmOfRun(plan.asLaunched())};
    if (std::ranges::all_of(promise.farm.jobs.front(),
                            [&](TaskId task) { return plan.tasks[task].timeKnown; })) {
        promise.course = courseOf(promise.farm, Failing::With, progress);
    }
    if (promise.course.times.empty()) {
        throw InputError({}, "the time of the jobs is unknown",
                         "give their steps a time or a model");
    }
    return promise;
}

JobStanding jobStandingOf(const Run& run, const JobPromise& promise, const Progress& progress) {
    JobStanding standing{std::max(run.now, promise.farm.planned.start)};
    for (const std::vector<TaskId>& job : promise.farm.jobs) {
        for (const std::uint32_t attempt : run.history.of(job.front()).attempts) {
            standing.origin = std::min(standing.origin,
                                       run.history.attempts()[attempt].started.value_or(INFINITY));
        }
        if (run.taskStates[job.back()] == TaskState::Finished) {
            standing.ends.push_back(run.history.lastAttempt(job.back())->end->time);
        }
    }
    std::ranges::sort(standing.ends);
    const bool isDone = standing.ends.size() == promise.farm.jobs.size();
    const double age = (isDone ? standing.ends.back() : run.now) - standing.origin;
    const pepa::Course& course = promise.course;
    standing.expected = {course.valueOf(course.mean, age), course.valueOf(course.low, age),
                         course.valueOf(course.high, age)};
    standing.isBehind =
        isDone ? age > (1 + jobCurveTolerance) * course.times.back()
               : standing.ends.size() <
                     std::floor(course.valueOf(course.low, age / (1 + jobCurveTolerance)));
    if (!isDone && (run.state == RunState::Running || run.state == RunState::Interrupted)) {
        if (const auto left = farmLeftOf(run)) {
            standing.rest = courseOf(*left, Failing::With, progress);
        }
    }
    return standing;
}

} // namespace forerun
