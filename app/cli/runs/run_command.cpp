// `run`, `resume`, `watch` and `cancel`.
#include "app/cli/output.h"
#include "app/cli/runs/lesson_report.h"
#include "app/cli/runs/run_commands.h"
#include "app/cli/runs/run_report.h"
#include "app/cli/runs/run_watch.h"
#include "app/cli/runs/run_words.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "core/execution/launch/prepare.h"
#include "core/execution/run/follow.h"
#include "core/project/storage/store.h"

#include <fmt/format.h>

#include <iostream>

namespace forerun::cli {
namespace {

PreparedRun preparedRunOf(const RunCommandOptions& options, Warnings& warnings) {
    const auto [opened, workflow, pool, algorithm] = readPlanInputs(options, warnings);
    LaunchOptions launch{
        .run = {.keepGoing = !options.failFast, .assumedSpread = options.assumedSpread},
        .algorithm = algorithm,
        // To list the commands is how one decides whether to adopt them.
        .adoptCommands = options.adoptCommands || options.dryRun,
        .sensitivity = options.sensitivity,
        .effort = options.effort};
    launch.run.reactions = reactionsOf(options.onViolation, options.violationCommand);
    if (options.rehearse) {
        launch.run.rehearsal = Rehearsal{options.speed, options.seed};
    }
    if (opened.kind == FileKind::Project) {
        launch.project = absolutePath(options.file);
    }
    return prepareRun(workflow, *opened.project.models, pool, launch, warnings);
}

Answer commandListing(const PreparedRun& run) {
    const RunPlan& plan = run.plan;
    Answer answer{fmt::format("# {} in {}. Nothing was run.\n", counted(plan.tasks.size(), "task"),
                              printable(plan.workdir.string()))};
    Tree tasks = Tree::list();
    for (const TaskId task : plan.itinerary.order) {
        const Place& place = plan.itinerary.legs[task].place;
        answer.text +=
            fmt::format("\n# {} on {}, {}\n", printable(plan.tasks[task].name),
                        printable(plan.clusterOf(task).name), counted(place.totalCores(), "core"));
        for (const std::string& line : split(trim(run.recipes[task].command), '\n')) {
            answer.text += printable(line) + '\n';
        }
        Tree& entry = tasks.children.emplace_back(Tree::map());
        entry.set("id", Tree::text(plan.tasks[task].name));
        entry.set("cluster", Tree::text(plan.clusterOf(task).name));
        entry.set("cores", Tree::number(place.cores));
        entry.set("command", Tree::text(run.recipes[task].command));
    }
    answer.json.set("workdir", Tree::text(plan.workdir.string()));
    answer.json.set("tasks", std::move(tasks));
    return answer;
}

std::string howToGoOn(const Run& run) {
    return fmt::format("{} follows it, and {} stops it.\n", commandFor("watch", run),
                       commandFor("cancel", run));
}

std::string whereItRuns(const Run& run) {
    return fmt::format("{} with {} in {}\n", runTitle(*run.plan),
                       counted(run.plan->tasks.size(), "task"),
                       printable(shortPath(run.folder.root)));
}

// The run's own result stands whatever becomes of its project, so a fault here is a warning.
void closeTheLoop(const Run& run, Answer& answer, Warnings& warnings) {
    if (run.isRehearsal()) {
        return;
    }
    const std::filesystem::path& project = run.plan->project;
    const std::string import = commandFor("import", run, " -o PROJECT");
    if (project.empty()) {
        if (run.state == RunState::Finished) {
            answer.text += fmt::format("\n{} fits models to this run.\n", import);
        }
        return;
    }
    std::vector<ModelChange> changes;
    try {
        if (!isDatabase(project)) {
            throw InputError({}, "it is no longer there", {});
        }
        changeProjectFile(project, [&](Project held) {
            Lesson lesson = learnFrom(run, std::move(held), warnings);
            changes = std::move(lesson.changes);
            return std::move(lesson.project);
        });
    } catch (const InputError& error) {
        warnings.push_back(
            warning({project.string()},
                    "the run's records did not join this project: " + error.diagnostic().problem,
                    "add them with " + import));
        return;
    }
    if (!changes.empty()) {
        answer.text += fmt::format("\nIts records joined {}:\n\n{}", printable(shortPath(project)),
                                   changesTable(changes));
    }
    answer.json.set("models", changesTree(changes));
}

Answer stayUntilEnd(Run run, Invocation& invocation) {
    invocation.printWarnings();
    int status = 0;
    {
        const Interruption interruption;
        const Progress progress(interruption.token());
        try {
            if (invocation.json) {
                followRun(run, [](bool) { return true; }, progress);
            } else {
                showLive(run, progress);
            }
        } catch (const Cancelled&) {
            status = interruption.exitStatus();
            refresh(run);
        }
    }
    Answer answer = statusAnswer(run, TaskDetail::Kinds, invocation.json);
    if (run.state == RunState::Running) {
        const std::string note = "The run goes on. " + howToGoOn(run);
        answer.text += '\n' + note;
        std::cerr << (invocation.json ? note : "");
        answer.status = status;
        return answer;
    }
    addFailures(run, invocation.warnings);
    if (run.state != RunState::Interrupted) {
        closeTheLoop(run, answer, invocation.warnings);
    }
    answer.status = run.state == RunState::Finished ? 0 : 1;
    return answer;
}

Answer afterStart(Run run, bool detach, Invocation& invocation) {
    if (detach) {
        return invocation.json ? statusAnswer(run, TaskDetail::Kinds, true)
                               : Answer{whereItRuns(run) + howToGoOn(run)};
    }
    if (!invocation.json) {
        std::cout << whereItRuns(run) << std::flush;
    }
    return stayUntilEnd(std::move(run), invocation);
}

} // namespace

Answer runRun(const RunCommandOptions& options, Invocation& invocation) {
    PreparedRun prepared = preparedRunOf(options, invocation.warnings);
    if (options.dryRun) {
        return commandListing(prepared);
    }
    return afterStart(openRun(launchRun(std::move(prepared), options.folder)), options.detach,
                      invocation);
}

Answer runResume(const ResumeOptions& options, Invocation& invocation) {
    resumeRun(options.folder);
    Run run = openRun(options.folder);
    const bool detach = options.detach && run.state == RunState::Running;
    return afterStart(std::move(run), detach, invocation);
}

Answer runWatch(const WatchOptions& options, Invocation& invocation) {
    awaitLog(options.folder, options.log);
    Run run = runAt(options.folder, options.log, invocation.warnings);
    return run.attachment ? watchAttached(std::move(run), invocation)
                          : afterStart(std::move(run), false, invocation);
}

Answer runCancel(const CancelOptions& options, Invocation& invocation) {
    cancelRun(options.folder);
    Run run = openRun(options.folder);
    awaitRunEnd(run, options.patience);
    Answer answer = statusAnswer(run, TaskDetail::Kinds, invocation.json);
    if (run.state == RunState::Running) {
        answer.text += fmt::format("\nThe run has been told to stop, and has not ended yet. {} "
                                   "waits for that.\n",
                                   commandFor("watch", run));
    }
    answer.status = run.state == RunState::Running || run.state == RunState::Interrupted ? 1 : 0;
    return answer;
}

} // namespace forerun::cli
