#include "core/execution/trial/workflow_trial.h"

#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/follow.h"
#include "core/execution/run/run_records.h"
#include "core/execution/trial/scratch_folder.h"

#include <fmt/format.h>

#include <fstream>

namespace forerun {
namespace {

WorkflowTrial withGridChecked(WorkflowTrial trial) {
    trial.grid.checkGrid();
    return trial;
}

TaskGraph graphOfTrial(const Workflow& workflow, const Progress& progress = {}) {
    Warnings toldByThePlan;
    return expand(std::make_shared<const Workflow>(workflow), toldByThePlan, progress);
}

// Its warnings would be of unknown times, which is what a trial is there to mend.
PreparedRun preparedHere(const WorkflowTrial& trial, const Workflow& workflow,
                         const Progress& progress = {}) {
    Warnings ignored;
    return prepareRun(std::make_shared<const Workflow>(workflow), trial.models, thisComputer(),
                      {.adoptCommands = trial.adoptCommands}, ignored, progress);
}

// The run is detached, so nothing but a cancel stops it before its folder goes.
Run runToItsEnd(PreparedRun prepared, const std::filesystem::path& folder,
                const Progress& progress) {
    const auto stop = [&] {
        constexpr double patience = 60;
        cancelRun(folder);
        Run run = openRun(folder);
        awaitRunEnd(run, patience);
    };
    Run run = openRun(launchRun(std::move(prepared), folder));
    try {
        followRun(run, [](bool) { return true; }, progress);
    } catch (...) {
        stop();
        throw;
    }
    if (run.state == RunState::Interrupted) {
        stop();
    }
    if (run.state != RunState::Finished && run.state != RunState::Failed) {
        throw InputError({},
                         fmt::format("a run of the trial was {}{}", nameOf(run.state),
                                     run.interruption.empty() ? "" : ": " + run.interruption),
                         "start the trial again to continue it");
    }
    return run;
}

std::vector<std::string> lastLinesOf(const std::filesystem::path& log) {
    constexpr std::streamoff mostBytes = 2000;
    constexpr std::ptrdiff_t mostLines = 10;
    std::ifstream file(log, std::ios::ate);
    file.seekg(std::max<std::streamoff>(0, file.tellg() - mostBytes));
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    return {lines.end() - std::min(mostLines, std::ssize(lines)), lines.end()};
}

} // namespace

WorkflowTrialRunner::WorkflowTrialRunner(WorkflowTrial trial, Warnings& warnings)
    : warnings_(warnings), trial_(withGridChecked(std::move(trial))),
      file_(trial_.grid, *trial_.workflow), points_(trial_.grid.points()) {
    for (const TrialPoint& point : points_) { // Refused now, not hours into the trial.
        const Workflow workflow = workflowAt(point);
        preparedHere(trial_, workflow);
        requireRelocatable(graphOfTrial(workflow));
    }
    for (const TrialSlot slot : trial_.grid.order()) {
        if (auto run = file_.earlier(points_[slot.point], slot.repeat)) {
            runs_.push_back(std::move(*run));
        } else {
            missing_.push_back(slot);
        }
    }
    std::ranges::reverse(missing_);
}

Workflow WorkflowTrialRunner::workflowAt(const TrialPoint& point) const {
    Workflow workflow = *trial_.workflow;
    for (std::size_t i = 0; i < point.size(); ++i) {
        workflow = withParameter(std::move(workflow), trial_.grid.scans[i].name, point[i]);
    }
    workflow.deadline.reset();
    workflow.rememberedSizes.clear();
    for (const StepId id : workflow.steps.ids()) {
        Step& step = workflow.steps.edit(id);
        if (const auto limit = trial_.grid.timeLimit) {
            step.timeLimit = std::min(*limit, step.timeLimit.value_or(*limit));
        }
        for (auto* files : {&step.inputs, &step.outputs}) {
            for (FileSpec& file : *files) {
                file.site.clear(); // No other cluster takes part.
            }
        }
    }
    return workflow;
}

void WorkflowTrialRunner::runNext(const Progress& progress) {
    const TrialSlot slot = missing_.back();
    const TrialPoint& point = points_[slot.point];
    Workflow workflow = workflowAt(point);
    const Progress quiet = progress.part(0, 0);
    const TaskGraph graph = graphOfTrial(workflow, quiet);
    const ScratchFolder scratch(graph, quiet);
    workflow.workdir = scratch.workdir();
    const Run run = runToItsEnd(preparedHere(trial_, workflow, quiet), scratch.runFolder(), quiet);
    const std::vector<Record> records = recordsOf(run).records;
    const bool succeeded = run.state == RunState::Finished;
    TrialRun summary = summaryOfRun(
        records,
        {point, slot.repeat, {.outcome = succeeded ? Outcome::Succeeded : Outcome::Failed}});
    file_.append(summary, records, graph);
    runs_.push_back(std::move(summary));
    missing_.pop_back();
    if (!succeeded) {
        noteFailures(run, point);
        std::erase_if(missing_, [&](TrialSlot other) { return other.point == slot.point; });
    }
}

void WorkflowTrialRunner::noteFailures(const Run& run, const TrialPoint& point) {
    const RunPlan& plan = *run.plan;
    for (const AttemptFacts& attempt : run.history.attempts()) {
        const PlannedTask& task = plan.tasks[attempt.id.task];
        if (run.taskStates[attempt.id.task] != TaskState::Failed || !attempt.end ||
            !attempt.end->last || !addOnce(failedKinds_, plan.kinds[task.kind])) {
            continue;
        }
        warnings_.push_back(
            {.location = trial_.workflow->at(0),
             .problem = fmt::format("task {} failed{}: {}", inQuotes(task.name),
                                    point.empty() ? "" : " at " + trial_.grid.describe(point),
                                    attempt.end->cause),
             .remedy = attempt.end->figures.outcome == Outcome::TimedOut
                           ? "raise the limit, or scan smaller values"
                           : "mend it and start the trial again; a file that it missed may have "
                             "to be declared as an input",
             .task = task.name});
        failures_.push_back({task.name, lastLinesOf(run.folder.logOf(plan, attempt.id))});
    }
}

} // namespace forerun
