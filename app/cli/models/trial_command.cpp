#include "app/cli/commands.h"
#include "app/cli/models/trial_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/lesson_report.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "core/execution/trial/trial_runner.h"
#include "core/project/storage/store.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

Trial trialOf(const TrialOptions& options) {
    Trial trial = options.trial;
    if (trial.command.empty() == options.workflowFile.empty()) {
        throw InputError({},
                         trial.command.empty() ? "there is no command"
                                               : "there is both a workflow and a command",
                         "name a workflow, or give a command after --, as in -- ./simulate {n}");
    }
    trial.file = options.output;
    std::ranges::transform(options.scans, std::back_inserter(trial.scans), parseTrialScan);
    if (options.timeLimit) {
        trial.timeLimit = parseTimeLimit(*options.timeLimit);
    }
    return trial;
}

bool runSucceeded(const TrialRun& run) {
    return run.figures.outcome == Outcome::Succeeded;
}

template <class Runner>
std::string closingLine(const Runner& runner, std::size_t earlier, const std::string& file) {
    const std::size_t done = runner.runs().size();
    if (!runner.finished()) {
        return fmt::format("Stopped after {} of {}. The same command continues {}.\n", done,
                           counted(runner.total(), "run"), printable(file));
    }
    if (done == earlier) {
        return fmt::format("{} already holds every run.\n", printable(file));
    }
    return fmt::format("Saved {} in {}{}.\n", counted(done - earlier, "run"), printable(file),
                       earlier > 0 ? fmt::format(", besides {} from before", earlier) : "");
}

/// Makes the runs that are missing. The status is that of an interruption, if there was one.
template <class Runner>
Answer measured(Runner& runner, const Trial& trial, const std::string& file) {
    const std::size_t earlier = runner.runs().size();
    Answer answer;
    const Interruption interruption;
    try {
        const ProgressBar bar;
        while (!runner.finished()) {
            bar.show(runner.runs().size(), runner.total(), trial.describe(runner.nextPoint()));
            runner.runNext(Progress(interruption.token()));
        }
    } catch (const Cancelled&) {
        answer.status = interruption.exitStatus();
    }
    answer.text = summaryTable(trial, runner.runs()) + closingLine(runner, earlier, file);
    Tree measurements = Tree::list();
    for (const TrialRun& run : runner.runs()) {
        measurements.children.push_back(measurementTree(trial, run));
    }
    answer.json.set("file", Tree::text(file));
    answer.json.set("new_runs", countTree(runner.runs().size() - earlier));
    answer.json.set("missing_runs", countTree(runner.total() - runner.runs().size()));
    answer.json.set("measurements", std::move(measurements));
    return answer;
}

// For a project, the table lies beside it only until every run has been made.
Answer runWorkflowTrial(const TrialOptions& options, Trial grid, Invocation& invocation) {
    Warnings& warnings = invocation.warnings;
    const std::string& output = options.output;
    OpenedFile opened = openFile(options.workflowFile, warnings);
    Project& source = opened.project;
    const auto workflow = chosenWorkflow(opened, options.workflowFile, options.choice);
    std::string name = workflow->name;
    const bool toProject = output.ends_with(".forerun") || isDatabase(output);
    if (toProject) {
        projectToAddTo(output); // What cannot be added to is refused now, not hours later.
        grid.file = output + "-trial.csv";
    }
    requireDistinct(grid.file, {options.workflowFile});
    if (grid.machine.empty() && source.pools.active()) {
        grid.machine = ownClusterName(source.pool());
    }
    WorkflowTrialRunner runner({grid, workflow, *source.models, options.adoptCommands}, warnings);
    Answer answer = measured(runner, grid, output);
    answer.text += outputsOfFailures(runner.failures());
    if (!runner.finished()) {
        return answer;
    }
    answer.status = std::ranges::all_of(runner.runs(), runSucceeded) ? 0 : 1;
    if (!std::filesystem::exists(grid.file)) {
        return answer;
    }
    std::vector<ModelChange> changes;
    const auto learn = [&](const Project& project, Warnings& notes) {
        Lesson lesson = learnFromTrial(grid.file, name, project, notes);
        changes = std::move(lesson.changes);
        return std::move(lesson.project);
    };
    if (toProject) {
        changeProjectFile(output, [&](Project held) {
            std::error_code isNew;
            if (std::filesystem::equivalent(output, options.workflowFile, isNew)) {
                return learn(held, warnings);
            }
            held = merged(std::move(held), checked(withActiveWorkflow(source, name), warnings));
            name = held.workflows.active()->name; // It may have been given a number.
            return learn(held, warnings);
        });
    } else {
        Warnings ofNoProject;
        learn(source, ofNoProject);
    }
    if (toProject && answer.status == 0) {
        std::error_code harmless;
        std::filesystem::remove(grid.file, harmless);
    }
    answer.text += changes.empty() ? "" : '\n' + changesTable(changes);
    answer.json.set("models", changesTree(changes));
    return answer;
}

} // namespace

Answer runTrial(const TrialOptions& options, Invocation& invocation) {
    const Trial trial = trialOf(options);
    if (!options.workflowFile.empty()) {
        return runWorkflowTrial(options, trial, invocation);
    }
    TrialRunner runner(trial, invocation.warnings);
    Answer answer = measured(runner, trial, options.output);
    if (runner.finished() && std::ranges::none_of(runner.runs(), runSucceeded)) {
        answer.status = 1;
    }
    return answer;
}

} // namespace forerun::cli
