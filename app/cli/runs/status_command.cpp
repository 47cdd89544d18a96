// `status` and `runs`, which only read.
#include "app/cli/output.h"
#include "app/cli/performability/performability_commands.h"
#include "app/cli/runs/run_commands.h"
#include "app/cli/runs/run_report.h"
#include "app/cli/runs/run_words.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/launch/control.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/project/runs/run_report.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace forerun::cli {
namespace {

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
    const RunFolder& folder = run.folder;
    for (const std::string& output : {options.ganttFile, options.reportFile}) {
        requireDistinct(output, {folder.heading(), folder.workflow(), folder.plan(),
                                 folder.recipes(), folder.journal(), folder.root});
    }
    if (!options.ganttFile.empty()) {
        writeFile(options.ganttFile, toSvg(pictureOf(run, fmt::format("{}: {}", runTitle(*run.plan),
                                                                      stateText(run)))));
        answer.text += fmt::format("\nThe Gantt chart is in {}\n", printable(options.ganttFile));
    }
    if (!options.reportFile.empty()) {
        writeFile(options.reportFile, htmlReportOf(run));
        answer.text += fmt::format("\nThe report is in {}\n", printable(options.reportFile));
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
