// The whole loop on real programs: a trial of the variant-calling example at small sizes, without
// its written times, against real runs at twice the largest of them.
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/follow.h"
#include "core/execution/trial/scratch_folder.h"
#include "core/execution/trial/workflow_trial.h"
#include "core/models/binding.h"
#include "core/project/runs/run_learning.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

Project untimedExample() {
    Project project = projectOf({test::examplePath("variant-calling/workflow.yaml")});
    Workflow workflow = withParameter(*project.workflows.active(), "bases", "800000");
    for (const StepId id : workflow.steps.ids()) {
        workflow.steps.edit(id).timing = {};
    }
    project.workflows.replaceActive(std::move(workflow));
    project.models = Project().models;
    return project;
}

Project trained(const Project& project) {
    const test::Scratch scratch;
    const Trial grid{.scans = {parseTrialScan("bases=25000,50000,100000,200000,400000")},
                     .file = scratch.path("runs.csv")};
    Warnings warnings;
    WorkflowTrialRunner runner({grid, project.workflows.active()}, warnings);
    while (!runner.finished()) {
        runner.runNext();
    }
    if (!runner.failures().empty()) {
        throw InputError(warnings.front());
    }
    return learnFromTrial(grid.file, project.workflows.active()->name, project, warnings).project;
}

/// Adds each task's time to that of its kind, and returns the run's.
double realRun(const Project& project, const TaskGraph& graph,
               std::map<std::string, double>& kindSeconds) {
    const ScratchFolder scratch(graph, {});
    auto workflow = std::make_shared<Workflow>(*graph.workflow);
    workflow->workdir = scratch.workdir();
    Warnings warnings;
    Run run = openRun(launchRun(prepareRun(workflow, *project.models, thisComputer(), {}, warnings),
                                scratch.runFolder()));
    followRun(run, [](bool) { return true; });
    if (run.state != RunState::Finished) {
        throw std::runtime_error("the example failed");
    }
    for (const Record& record : recordsOf(run).records) {
        kindSeconds[record.kind] += record.time.value_or(0);
    }
    return run.now;
}

} // namespace

bool loop() {
    constexpr int realRuns = 3;
    constexpr double mostError = 0.15;
    const Project project = trained(untimedExample());
    const auto forecast = validForecast(project, "");
    const TaskGraph& graph = *forecast->workload->graph;
    std::map<std::string, double> measured;
    std::vector<double> totals(realRuns);
    for (double& total : totals) {
        total = realRun(project, graph, measured);
    }
    IdVector<KindId, double> predicted(graph.kinds.size());
    for (const TaskId task : graph.tasks.ids()) {
        predicted[graph.tasks[task].kind] += forecast->workload->referenceSeconds(task).value_or(0);
    }
    const auto printRow = [](std::string_view name, double expected, double real) {
        fmt::print("| {} | {} | {} | {:+.0f}% |\n", name, formatDuration(expected),
                   formatDuration(real), 100 * ((expected / real) - 1));
    };
    fmt::print("| At 800,000 bases | Predicted | Measured | Error |\n|---|---|---|---|\n");
    for (const KindId kind : graph.kinds.ids()) {
        printRow(graph.kinds[kind], predicted[kind], measured[graph.kinds[kind]] / realRuns);
    }
    const double makespan = forecast->plan.makespan().value_or(0);
    const double real = rangeOf(totals).median;
    printRow("The whole run", makespan, real);
    return std::abs((makespan / real) - 1) <= mostError;
}

} // namespace forerun::benchmark
