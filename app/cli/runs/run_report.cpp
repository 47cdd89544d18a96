#include "app/cli/runs/run_report.h"

#include "app/cli/feedback/feedback_report.h"
#include "app/cli/output.h"
#include "app/cli/runs/attach_command.h"
#include "app/cli/runs/run_words.h"
#include "core/base/text.h"
#include "core/execution/outlook/remaining.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

constexpr std::size_t fewTasks = 30;

std::string statusHeadline(const Run& run, const RunTally& tally) {
    const RunPlan& plan = *run.plan;
    std::string text = fmt::format("{} {}", runTitle(plan), stateText(run));
    if (run.state == RunState::Finished && plan.plannedFinish) {
        text += fmt::format(" (planned: {})",
                            formatDurationRange(plan.plannedFinish->p05, plan.plannedFinish->p95));
    }
    text += fmt::format(".\n{}.\n", progressText(run, tally.all));
    std::optional<Outlook> outlook;
    if (run.state == RunState::Running || run.state == RunState::Interrupted) {
        outlook = remainingOf(run);
        text += remainingText(run, outlook) + ".\n";
    }
    if (const std::string deadline = deadlineText(run, outlook); !deadline.empty()) {
        text += deadline + ".\n";
    }
    if (const std::string offer = offerText(run); !offer.empty()) {
        text += offer + ".\n";
    }
    if (!run.interruption.empty()) {
        text +=
            fmt::format("{}: {}\n", run.attachment ? "It was interrupted" : "Its runner gave up",
                        printable(run.interruption));
    }
    for (const std::string& line : attachmentLines(run)) {
        text += line + '\n';
    }
    for (const auto& [cluster, trouble] : run.history.troubles()) {
        text += troubleText(run, trouble) + '\n';
    }
    return text;
}

std::string kindProgressTable(const Run& run) {
    const RunTotals totals = totalsOf(run);
    Table table({"Kind", ">Finished", ">Mean time", ">Expected", ""});
    for (const KindId id : IdRange<KindId>(std::min(totals.kinds.size(), fewTasks))) {
        const TaskTotals& kind = totals.kinds[id];
        const auto mean = [&](std::optional<double> seconds) {
            return kind.states.of(TaskState::Finished) == 0
                       ? ""
                       : formatOrUnknown(seconds, formatDuration);
        };
        table.add({run.plan->kinds[id], fractionText(kind.states), mean(kind.meanTime),
                   mean(kind.meanPlanned), unfinishedText(kind.states)});
    }
    const std::size_t kinds = totals.kinds.size();
    return table.text() + (kinds > fewTasks
                               ? fmt::format("and {}\n", counted(kinds - fewTasks, "more kind"))
                               : "");
}

// A task that has moved is still where it ran, until it is to run again.
std::string whereaboutsOf(const Run& run, TaskId task) {
    const AttemptFacts* last = run.history.lastAttempt(task);
    if (last == nullptr || run.taskStates[task] == TaskState::Pending) {
        return placeText(run.plan->pool, run.plan->itinerary.legs[task].place);
    }
    return placeText(run.plan->pool, placeOf(*run.plan, *last)) +
           (last->node.empty() ? "" : ' ' + last->node);
}

std::string taskStateTable(const Run& run, bool withLogs) {
    const RunPlan& plan = *run.plan;
    Table table(
        {"Task", "State", "Where", ">Attempts", ">Time", ">Expected", withLogs ? "Log" : ""});
    for (const TaskId task : plan.itinerary.order) {
        const AttemptFacts* last = run.history.lastAttempt(task);
        const auto elapsed = last != nullptr ? runningTimeOf(*last, run.now) : std::nullopt;
        const bool hasLog = withLogs && last != nullptr;
        table.add({plan.tasks[task].name, std::string(nameOf(run.taskStates[task])),
                   whereaboutsOf(run, task), std::to_string(run.history.of(task).attempts.size()),
                   elapsed ? formatDuration(*elapsed) : "",
                   formatOrUnknown(expectedOf(plan, task), formatDuration),
                   hasLog ? shortPath(run.logOf(last->id)) : ""});
    }
    return table.text();
}

// The latest, since a long run may have very many.
std::string violationLines(const Run& run) {
    constexpr std::size_t mostListed = 10;
    const std::span<const ViolationFacts> all = run.history.violations();
    if (all.empty()) {
        return {};
    }
    std::string text = fmt::format("\n{} of contracts{}:\n", counted(all.size(), "violation"),
                                   all.size() > mostListed ? ", the latest of them" : "");
    for (const ViolationFacts& violation : all.last(std::min(all.size(), mostListed))) {
        text += fmt::format("  {} after {}{}: {}\n    {}\n", subjectOf(run, violation),
                            formatDuration(violation.time),
                            violation.recovered > violation.time
                                ? ", until " + formatDuration(*violation.recovered)
                                : "",
                            breachText(violation.breach), printable(violation.breach.evidence));
    }
    return text;
}

Tree violationsTree(const Run& run) {
    Tree list = Tree::list();
    for (const ViolationFacts& violation : run.history.violations()) {
        const auto& attempt = violation.attempt;
        Tree& entry = list.children.emplace_back(Tree::map());
        entry.set("task", attempt ? Tree::text(run.plan->tasks[attempt->task].name) : Tree());
        entry.set("attempt", attempt ? Tree::number(attempt->number) : Tree());
        entry.set("at_s", Tree::number(violation.time));
        entry.set("cause", Tree::text(std::string(nameOf(violation.breach.cause))));
        entry.set("clause", Tree::text(std::string(nameOf(violation.breach.clause))));
        entry.set("evidence", Tree::text(violation.breach.evidence));
        entry.set("recovered_s", numberTree(violation.recovered));
        entry.set("ranks", ranksTree(violation.breach.ranks));
        entry.set("slowdown", numberTree(violation.breach.slowdown));
        entry.set("node", nodeTree(run, attempt));
    }
    return list;
}

std::string statusText(const Run& run, TaskDetail detail) {
    const RunTally tally(run);
    const bool all = detail == TaskDetail::TasksWithLogs;
    const bool listed = all || (detail == TaskDetail::TasksIfFew && tally.all.total() <= fewTasks);
    std::string text =
        statusHeadline(run, tally) + '\n' +
        (listed ? taskStateTable(run, all && !run.isRehearsal()) : kindProgressTable(run)) +
        violationLines(run) + actionLines(run);
    if (run.isRehearsal()) {
        text +=
            "\nThis is a rehearsal: its times are drawn from the models, and no command runs.\n";
    }
    if (!run.attachment && run.state != RunState::Running && run.state != RunState::Finished) {
        text += fmt::format("\n{} runs what has not finished.\n", commandFor("resume", run));
    }
    return text;
}

Tree taskStateTree(const Run& run, TaskId id, bool withLog) {
    const TaskState state = run.taskStates[id];
    Tree task = Tree::map();
    task.children.reserve(3);
    task.set("id", Tree::text(run.plan->tasks[id].name));
    task.set("state", Tree::text(std::string(nameOf(state))));
    task.set("attempts", countTree(run.history.of(id).attempts.size()));
    const AttemptFacts* last = run.history.lastAttempt(id);
    if (last == nullptr ||
        (!withLog && state != TaskState::Failed && state != TaskState::Running)) {
        return task;
    }
    task.set("time_s", numberTree(runningTimeOf(*last, run.now)));
    task.set("expected_s", numberTree(expectedOf(*run.plan, id)));
    task.set("node", nodeTree(run, last->id));
    task.set("log", run.isRehearsal() ? Tree() : Tree::text(run.logOf(last->id).string()));
    if (last->end) {
        task.setIfAny("cause", Tree::text(last->end->cause));
    }
    return task;
}

Tree statusTree(const Run& run, TaskDetail detail) {
    const RunPlan& plan = *run.plan;
    const std::optional<Outlook> outlook = remainingOf(run);
    const double spread = plan.options.assumedSpread;
    Tree json = runHeadingTree(run);
    json.set("planned_s", rangeTree(plan.plannedFinish, spread));
    json.set("remaining_s", outlook ? rangeTree(outlook->finish, spread) : Tree());
    json.set("deadline_s", numberTree(plan.deadline));
    json.set("chance_in_time", outlook ? numberTree(outlook->chanceInTime) : Tree());
    Tree troubles = Tree::list();
    for (const auto& [cluster, trouble] : run.history.troubles()) {
        Tree& entry = troubles.children.emplace_back(Tree::map());
        entry.set("cluster", Tree::text(plan.pool.clusters[cluster].name));
        entry.set("at_s", Tree::number(trouble.time));
        entry.set("text", Tree::text(trouble.text));
    }
    json.set("troubles", std::move(troubles));
    addAttachmentFields(json, run);
    json.set("violations", violationsTree(run));
    addFeedback(json, run);
    Tree tasks = Tree::list();
    tasks.children.reserve(plan.tasks.size());
    for (const TaskId task : plan.tasks.ids()) {
        tasks.children.push_back(taskStateTree(run, task, detail == TaskDetail::TasksWithLogs));
    }
    json.set("tasks", std::move(tasks));
    return json;
}

} // namespace

Answer statusAnswer(const Run& run, TaskDetail detail, bool json) {
    return json ? Answer{.json = statusTree(run, detail)} : Answer{statusText(run, detail)};
}

Tree runHeadingTree(const Run& run) {
    const RunPlan& plan = *run.plan;
    Tree json = Tree::map();
    json.set("dir", Tree::text(run.folder.root.string()));
    json.set("workflow", Tree::text(plan.workflowName));
    json.set("rehearsal", Tree::truth(run.isRehearsal()));
    json.set("state", Tree::text(std::string(nameOf(run.state))));
    json.set("runner_pid", numberTree(run.runnerPid));
    json.set("interruption", run.interruption.empty() ? Tree() : Tree::text(run.interruption));
    json.set("began_s", Tree::number(plan.began));
    json.set("elapsed_s", Tree::number(run.now));
    return json;
}

void addFailures(const Run& run, Warnings& diagnostics) {
    constexpr std::size_t mostTold = 20;
    const std::vector<Diagnostic> failures = run.failures();
    const std::size_t told = std::min(failures.size(), mostTold);
    std::ranges::copy(std::span(failures).first(told), std::back_inserter(diagnostics));
    if (told < failures.size()) {
        diagnostics.push_back({.location = {run.folder.root.string()},
                               .problem = counted(failures.size() - told, "more task") + " failed",
                               .remedy = commandFor("status", run, " --tasks") + " lists all"});
    }
}

} // namespace forerun::cli
