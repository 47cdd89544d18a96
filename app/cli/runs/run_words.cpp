#include "app/cli/runs/run_words.h"

#include "app/cli/feedback/feedback_report.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/attach/engine_state.h"
#include "core/workflow/command.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

/// "1,200"
std::string figureOf(std::size_t count) {
    const std::string text = counted(count, "task");
    return text.substr(0, text.find(' '));
}

} // namespace

std::string fractionText(const StateCounts& counts) {
    return figureOf(counts.of(TaskState::Finished)) + '/' + figureOf(counts.total());
}

std::string unfinishedText(const StateCounts& counts) {
    using enum TaskState;
    std::vector<std::string> parts;
    for (const TaskState state : {Failed, Running, Queued, Pending, Cancelled, Skipped}) {
        if (counts.of(state) > 0) {
            parts.push_back(fmt::format("{} {}", figureOf(counts.of(state)), nameOf(state)));
        }
    }
    return join(parts, ", ");
}

RunTally::RunTally(const Run& run) : byKind(run.plan->kinds.size()) {
    for (const TaskId task : run.taskStates.ids()) {
        const TaskState state = run.taskStates[task];
        all.add(state);
        byKind[run.plan->tasks[task].kind].add(state);
        const bool isActive = state == TaskState::Running || state == TaskState::Queued;
        if (!isActive && state != TaskState::Failed) {
            continue;
        }
        if (const AttemptFacts* attempt = run.history.lastAttempt(task)) {
            (isActive ? active : failed).push_back(attempt);
        }
    }
    std::ranges::stable_sort(active, {}, [](const AttemptFacts* attempt) {
        return std::pair(!attempt->started, attempt->started.value_or(attempt->queued));
    });
    for (const ViolationFacts& violation : run.history.violations()) {
        if (run.history.stands(violation)) {
            violations.push_back(&violation);
        }
    }
    std::ranges::reverse(violations);
}

std::string shortPath(const std::filesystem::path& path) {
    static const std::filesystem::path here = [] {
        std::error_code gone;
        return std::filesystem::current_path(gone);
    }();
    const std::string below = path.lexically_relative(here).string();
    return below.empty() || below.starts_with("..") || below.starts_with('-') ? path.string()
                                                                              : below;
}

std::string commandFor(std::string_view verb, const Run& run, std::string_view rest) {
    return fmt::format("`forerun {} {}{}`", verb, printable(shellWord(shortPath(run.folder.root))),
                       rest);
}

std::string runTitle(const RunPlan& plan) {
    if (!plan.engine.empty()) {
        return fmt::format("{}'s run of {}", plan.engine, printable(plan.workflowName));
    }
    return fmt::format("{} of {}", plan.options.rehearsal ? "Rehearsal" : "Run",
                       printable(plan.workflowName));
}

std::string stateText(const Run& run) {
    const std::string_view link = run.state == RunState::Running    ? "for"
                                  : run.state == RunState::Finished ? "in"
                                                                    : "after";
    return fmt::format("{} {} {}{}", nameOf(run.state), link, formatDuration(run.now),
                       run.isRehearsal() ? " of simulated time" : "");
}

std::string remainingText(const Run& run, const std::optional<Outlook>& outlook) {
    if (!outlook && run.attachment) {
        return "Time left is unknown, as " + whyTimeLeftIsUnknown(run);
    }
    if (!outlook) {
        return "Time left is unknown, as some tasks have no time or model";
    }
    const Range& range = outlook->finish;
    return fmt::format("{} left (90%: {}{})", formatDuration(range.median),
                       formatDurationRange(range.p05, range.p95),
                       range.spreadAssumed ? fmt::format(", assuming a spread of {}",
                                                         run.plan->options.assumedSpread)
                                           : "");
}

std::string deadlineText(const Run& run, const std::optional<Outlook>& outlook) {
    const std::optional<double> limit = run.plan->deadline;
    if (!limit) {
        return "";
    }
    const std::string deadline = "the deadline of " + formatDuration(*limit);
    if (run.now > *limit) {
        return "It missed " + deadline;
    }
    if (run.state == RunState::Finished) {
        return "It met " + deadline;
    }
    return outlook && outlook->chanceInTime && run.state == RunState::Running
               ? fmt::format("{} chance of meeting {}", formatChance(*outlook->chanceInTime),
                             deadline)
               : "";
}

std::string progressText(const Run& run, const StateCounts& counts) {
    std::string rest = unfinishedText(counts);
    rest = rest.empty() ? "" : "; " + rest;
    if (run.attachment && run.attachment->isSilent) {
        rest += "; " + silenceOf(run);
    }
    if (run.attachment && !run.attachment->roll->knowsTotal) {
        return fmt::format("{} finished{}", counted(counts.of(TaskState::Finished), "task"), rest);
    }
    return fmt::format("{} of {} finished{}", figureOf(counts.of(TaskState::Finished)),
                       counted(counts.total(), "task"), rest);
}

std::string troubleText(const Run& run, const Trouble& trouble) {
    return printable(fmt::format("Cluster {} is held up: {}",
                                 run.plan->pool.clusters[trouble.cluster].name, trouble.text));
}

std::string subjectOf(const Run& run, const Violation& violation) {
    return violation.attempt ? printable(run.plan->tasks[violation.attempt->task].name) : "The run";
}

std::string violationText(const Run& run, const Violation& violation) {
    return fmt::format("{} violates its contract ({}). {}", subjectOf(run, violation),
                       breachText(violation.breach), printable(violation.breach.evidence));
}

std::optional<double> expectedOf(const RunPlan& plan, TaskId task) {
    return plan.tasks[task].timeKnown ? std::optional(plan.itinerary.legs[task].time.mean())
                                      : std::nullopt;
}

} // namespace forerun::cli
