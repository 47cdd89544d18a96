#include "widgets/document/forecaster.h"

#include "core/models/binding.h"
#include "core/planning/planner.h"
#include "core/project/informed_pool.h"
#include "widgets/document/background_freeing.h"

namespace forerun {
namespace {

// Views keep the graph and the chart on their own.
std::shared_ptr<const Workload> sharedWithViews(Workload workload) {
    workload.graph = freedInBackground(workload.graph);
    return freedInBackground(std::move(workload));
}

std::shared_ptr<const Forecast> sharedWithViews(Forecast forecast) {
    forecast.chart = freedInBackground(forecast.chart);
    return freedInBackground(std::move(forecast));
}

} // namespace

Forecaster::Forecaster(const Document& document, Activity& activity)
    : document_(document), job_(activity, tr("Planning")) {
    connect(&document, &Document::projectChanged, this, &Forecaster::replan);
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        publish(hasDraft_ ? result_ : Result(), hasDraft_ ? State::Ready : State::Cancelled);
    });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { publish({.planProblems = {error}}, State::Failed); });
}

Warnings Forecaster::problems() const {
    Warnings all = result_.workloadProblems;
    all.insert(all.end(), result_.poolProblems.begin(), result_.poolProblems.end());
    all.insert(all.end(), result_.planProblems.begin(), result_.planProblems.end());
    return all;
}

void Forecaster::replan() {
    if (!document_.project().workflows.active()) {
        job_.abandon();
        publish({}, State::NoWorkflow);
        return;
    }
    job_.startTelling([this, project = document_.project(), last = result_, effort = effort_](
                          const Progress& progress, const BackgroundJob::Teller& tell) {
        const auto onDraft = [&](const Result& draft) {
            tell([this, draft] { publish(draft, State::Planning); });
        };
        return [this, result = compute(project, last, effort, progress, onDraft)] {
            publish(result, result.forecast ? State::Ready : State::Failed);
        };
    });
    hasDraft_ = false;
    state_ = State::Planning;
    emit stateChanged();
}

void Forecaster::setEffort(double share) {
    effort_.share = share;
    replan();
}

Forecaster::Result Forecaster::compute(const Project& project, const Result& last,
                                       const Effort& effort, const Progress& progress,
                                       const std::function<void(Result)>& onDraft) {
    Result result{project};
    const auto workflow = project.workflows.active();
    // A new pool or algorithm leaves the workload as it is, and with it the graph's layout.
    if (last.workload && last.project.workflows.active() == workflow &&
        last.project.models == project.models) {
        result.workload = last.workload;
        result.workloadProblems = last.workloadProblems;
    } else {
        result.workload = sharedWithViews(
            workloadOf(workflow, *project.models, result.workloadProblems, progress.part(0, 0.2)));
    }
    ForecastOptions options{project.algorithm, {.findsCritical = true}, effort};
    // A short search is over before a draft could be seen.
    constexpr double worthDrafts = 60;
    if (effort.share * static_cast<double>(result.workload->graph->tasks.size()) >= worthDrafts) {
        options.onDraft = [&](Forecast forecast) {
            Result draft = result;
            draft.forecast = sharedWithViews(std::move(forecast));
            onDraft(std::move(draft));
        };
    }
    try {
        informPool(result, last, progress.silent());
        result.forecast = sharedWithViews(makeForecast(result.workload, *result.pool, options,
                                                       result.planProblems, progress.part(0.2, 1)));
        if (std::string miss = missedAimOf(result.forecast->problem, result.forecast->plan);
            !miss.empty()) {
            result.planProblems.push_back(
                warning({}, std::move(miss), "allow more, or add clusters"));
        }
    } catch (const InputError& error) {
        result.planProblems.push_back(error.diagnostic());
    }
    return result;
}

// Replaying a queue's log takes a moment, which an edit of the workflow need not cost.
void Forecaster::informPool(Result& result, const Result& last, const Progress& progress) {
    const Project& project = result.project;
    const auto workflow = project.workflows.active();
    if (last.pool && last.project.pools == project.pools &&
        last.project.records == project.records &&
        last.project.workflows.active()->planning.weighsCost() == workflow->planning.weighsCost()) {
        result.pool = last.pool;
        result.poolProblems = last.poolProblems;
    } else {
        result.pool = std::make_shared<const Pool>(
            poolToPlanOn(project, workflow.get(), result.poolProblems, progress));
    }
}

void Forecaster::publish(Result result, State state) {
    result_ = std::move(result);
    state_ = state;
    hasDraft_ = state == State::Planning;
    emit changed();
    emit stateChanged();
}

} // namespace forerun
