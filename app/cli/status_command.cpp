// `status` and `runs`, which only read.
#include "app/cli/output.h"
#include "app/cli/performability/performability_commands.h"
#include "app/cli/run_commands.h"
#include "app/cli/run_report.h"
#include "app/cli/run_words.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/run/control.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/project/run_chart.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace forerun::cli {
namespace {

GanttPicture actualOverPlanned(const Run& run) {
    const auto graph = graphOf(*run.plan);
    GanttPicture picture;
    double end = 0;
    const auto add = [&](std::string title, GanttChart made) {
        const auto chart = std::make_shared<const GanttChart>(std::move(made));
        picture.panels.push_back(
            {std::move(title), chart, Folding::to(Folding::overviewDepth(*chart), *chart)});
        end = std::max(end, chart->timeline.end);
    };
    add(fmt::format("{}: {}", runTitle(*run.plan), stateText(run)), actualChartOf(run, graph));
    if (run.plan->original) {
        add("As re-planned", plannedChartOf(*run.plan, graph));
    }
    if (!run.attachment) {
        add("As planned", plannedChartOf(run.plan->asLaunched(), graph));
    }
    picture.window = wholeWindow(end);
    return picture;
}

std::filesystem::path workdirAt(const std::string& place, Warnings& warnings) {
    std::error_code toldOnOpening;
    if (std::filesystem::is_directory(place, toldOnOpening) && !isRunFolder(place)) {
        return absolutePath(place);
    }
    return chosenWorkflow(openFile(place, warnings), place, {})->workdir;
}

} // namespace

Answer runStatus(const StatusOptions& options, Invocation& invocation) {
    const Run run = runAt(options.folder, options.log, invocation.warnings);
    Answer answer =
        statusAnswer(run, options.allTasks ? TaskDetail::TasksWithLogs : TaskDetail::TasksIfFew,
                     invocation.json);
    if (!invocation.json) {
        Warnings failures;
        addFailures(run, failures);
        for (const Diagnostic& failure : failures) {
            answer.text += (&failure == failures.data() ? "\n" : "") + failure.text() + '\n';
        }
    }
    if (options.showsJobs) {
        addJobCurve(answer, run);
    }
    if (!options.ganttFile.empty()) {
        const RunFolder& folder = run.folder;
        requireDistinct(options.ganttFile, {folder.heading(), folder.workflow(), folder.plan(),
                                            folder.recipes(), folder.journal(), folder.root});
        writeFile(options.ganttFile, toSvg(actualOverPlanned(run)));
        answer.text += fmt::format("\nThe Gantt chart is in {}\n", printable(options.ganttFile));
    }
    return answer;
}

Answer runRuns(const RunListOptions& options, Invocation& invocation) {
    const std::filesystem::path workdir = workdirAt(options.place, invocation.warnings);
    Table table({"Run", "Workflow", "Began", "State", ">Finished", ">Time"});
    Tree runs = Tree::list();
    for (const std::filesystem::path& folder : runsIn(workdir)) {
        try {
            const Run run = openRun(folder);
            const RunPlan& plan = *run.plan;
            const std::size_t finished = run.count(TaskState::Finished);
            table.add(
                {shortPath(folder), plan.workflowName,
                 fmt::format("{:%F %R}", fmt::localtime(static_cast<std::time_t>(plan.began))),
                 fmt::format("{}{}", nameOf(run.state), run.isRehearsal() ? " rehearsal" : ""),
                 fmt::format("{}/{}", finished, plan.tasks.size()), formatDuration(run.now)});
            Tree& entry = runs.children.emplace_back(runHeadingTree(run));
            entry.set("task_count", countTree(plan.tasks.size()));
            entry.set("finished_count", countTree(finished));
        } catch (const InputError& error) {
            invocation.warnings.emplace_back(error.diagnostic()).severity = Severity::Warning;
        }
    }
    Answer answer{runs.children.empty()
                      ? fmt::format("There are no runs in {}. `forerun run WORKFLOW` starts one.\n",
                                    printable(workdir.string()))
                      : table.text()};
    answer.json.set("runs", std::move(runs));
    return answer;
}

} // namespace forerun::cli
