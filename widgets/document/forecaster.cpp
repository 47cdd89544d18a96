#include "widgets/document/forecaster.h"

#include "core/models/binding.h"

namespace forerun {

Forecaster::Forecaster(const Document& document, Activity& activity)
    : document_(document), job_(activity, tr("Planning")) {
    connect(&document, &Document::projectChanged, this, &Forecaster::replan);
    connect(&job_, &BackgroundJob::cancelled, this, [this] { publish({}, State::Cancelled); });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { publish({.planProblems = {error}}, State::Failed); });
}

Warnings Forecaster::problems() const {
    Warnings all = result_.workloadProblems;
    all.insert(all.end(), result_.planProblems.begin(), result_.planProblems.end());
    return all;
}

void Forecaster::replan() {
    if (!document_.project().workflows.active()) {
        job_.abandon();
        publish({}, State::NoWorkflow);
        return;
    }
    job_.start([this, project = document_.project(), last = result_](const Progress& progress) {
        return [this, result = compute(project, last, progress)] {
            publish(result, result.forecast ? State::Ready : State::Failed);
        };
    });
    state_ = State::Planning;
    emit stateChanged();
}

Forecaster::Result Forecaster::compute(const Project& project, const Result& last,
                                       const Progress& progress) {
    Result result{project};
    const auto workflow = project.workflows.active();
    // A new pool or algorithm leaves the workload as it is, and with it the graph's layout.
    if (last.workload && last.project.workflows.active() == workflow &&
        last.project.models == project.models) {
        result.workload = last.workload;
        result.workloadProblems = last.workloadProblems;
    } else {
        result.workload = std::make_shared<const Workload>(
            workloadOf(workflow, *project.models, result.workloadProblems, progress.part(0, 0.2)));
    }
    try {
        result.forecast = std::make_shared<const Forecast>(
            makeForecast(result.workload, project.pool(), {project.algorithm}, result.planProblems,
                         progress.part(0.2, 1)));
    } catch (const InputError& error) {
        result.planProblems.push_back(error.diagnostic());
    }
    return result;
}

void Forecaster::publish(Result result, State state) {
    result_ = std::move(result);
    state_ = state;
    emit changed();
    emit stateChanged();
}

} // namespace forerun
