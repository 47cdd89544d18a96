#include "core/execution/slurm/verdict.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/execution/slurm/remote/host.h"
#include "core/execution/slurm/sbatch.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun::slurm {
namespace {

struct Blame {
    Outcome outcome = Outcome::Killed;
    std::string cause;
    Retry retry = Retry::IfAllowed;
};

Blame blameLimit(Outcome outcome, const std::string& job, std::string_view what,
                 const std::string& ourRequest) {
    if (ourRequest.empty()) {
        return {outcome, fmt::format("Slurm stopped job {} at its {} limit", job, what)};
    }
    return {outcome,
            fmt::format("Slurm stopped job {} at its {} limit of {}", job, what, ourRequest),
            Retry::Free};
}

// Nothing where the job's state adds nothing to the keeper's record.
std::optional<Blame> blameSlurm(const RunContext& run, const Finding& finding) {
    const SlurmTarget target =
        run.clusterOf(finding.order.attempt.task).slurm.value_or(SlurmTarget());
    const JobRequest ours = ownPart(finding.order.request, target);
    const std::string& state = finding.jobState;
    if (state == "TIMEOUT") {
        return blameLimit(Outcome::TimedOut, finding.job, "time",
                          ours.time ? formatDuration(*ours.time) : "");
    }
    if (state == "OUT_OF_MEMORY") {
        return blameLimit(Outcome::OutOfMemory, finding.job, "memory",
                          ours.memory ? formatMemory(*ours.memory) : "");
    }
    if (state == "NODE_FAIL" || state == "BOOT_FAIL") {
        return Blame{Outcome::Killed, fmt::format("the node of job {} failed", finding.job),
                     Retry::Free};
    }
    if (state == lapsedState) {
        return finding.cancelledByUs
                   ? Blame{Outcome::Cancelled, "the run was cancelled"}
                   : Blame{Outcome::Killed,
                           fmt::format("the time that was held for job {} had ended", finding.job),
                           Retry::Free};
    }
    if (state == "PREEMPTED") {
        return Blame{Outcome::Killed, fmt::format("job {} was preempted", finding.job),
                     Retry::Free};
    }
    if (state == "CANCELLED") {
        return finding.cancelledByUs
                   ? Blame{Outcome::Cancelled, "the run was cancelled"}
                   : Blame{Outcome::Killed,
                           fmt::format("job {} was cancelled from outside", finding.job)};
    }
    return std::nullopt;
}

Blame blameSilence(const Finding& finding) {
    const std::string words = finding.words.empty() ? "" : ": " + cited(finding.words);
    if (finding.cancelledByUs) {
        return {Outcome::Cancelled, "the run was cancelled"};
    }
    if (finding.jobState.empty()) {
        return {
            Outcome::Killed,
            fmt::format("job {} left the queue with no record of its end{}", finding.job, words),
            Retry::Free};
    }
    const std::string ending = fmt::format("job {} ended as {}", finding.job, finding.jobState);
    if (finding.state) {
        return {Outcome::Killed, fmt::format("{} before the task did{}", ending, words)};
    }
    return {Outcome::Failed,
            fmt::format("{} before the task began{}", ending,
                        words.empty() ? ", as when its node cannot see the run's folder" : words)};
}

} // namespace

bool needsAPerson(std::string_view state, std::string_view reason) {
    constexpr auto lasting = std::to_array<std::string_view>(
        {"Partition", "Held", "held", "JobHold", "PerJob", "PerNode", "MaxMemPer", "QOSMin",
         "Invalid", "BadConstraints", "NotAllowed"});
    return state.ends_with("_HOLD") || state == "SPECIAL_EXIT" ||
           (state == "PENDING" && std::ranges::any_of(lasting, [&](std::string_view part) {
                return reason.find(part) != std::string_view::npos;
            }));
}

bool Finding::succeeded() const {
    return state && state->figures && state->figures->outcome == Outcome::Succeeded;
}

bool isOver(std::string_view jobState) {
    constexpr std::array<std::string_view, 9> ends{"BOOT_FAIL", "CANCELLED",     "COMPLETED",
                                                   "DEADLINE",  "FAILED",        "NODE_FAIL",
                                                   "PREEMPTED", "OUT_OF_MEMORY", "TIMEOUT"};
    return jobState == lapsedState || std::ranges::find(ends, jobState) != ends.end();
}

std::string jobStateFrom(std::string_view listed, std::string_view jobOutput) {
    if (!listed.empty() && listed != "FAILED" && listed != "CANCELLED") {
        return std::string(listed);
    }
    // Without cgroups, Slurm enforces memory by cancelling the job.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signs{{
        {"oom-kill", "OUT_OF_MEMORY"},
        {"oom_kill", "OUT_OF_MEMORY"},
        {"exceeded job memory limit", "OUT_OF_MEMORY"},
        {"exceeded memory limit", "OUT_OF_MEMORY"},
        {"due to time limit", "TIMEOUT"},
        {"due to preemption", "PREEMPTED"},
        {"due to node failure", "NODE_FAIL"},
        {" cancelled at ", "CANCELLED"},
    }};
    const std::string output = lowerCase(jobOutput);
    for (const auto& [sign, state] : signs) {
        if (output.find(sign) != std::string::npos) {
            return std::string(state);
        }
    }
    return std::string(listed);
}

AttemptEnded verdictOn(const RunContext& run, const Finding& finding, std::string_view logTail) {
    const AttemptId attempt = finding.order.attempt;
    if (finding.job.empty()) {
        return unmeasuredEnd(run, attempt, Outcome::Failed,
                             "Slurm rejected its job: " + cited(finding.words), Retry::Never);
    }
    const std::optional<Blame> blame = blameSlurm(run, finding);
    if (!finding.state || !finding.state->figures) {
        const Blame found = blame.value_or(blameSilence(finding));
        return unmeasuredEnd(run, attempt, found.outcome, found.cause, found.retry);
    }
    AttemptEnded end = endOf(run, attempt, *finding.state, logTail, finding.skew);
    // A keeper that says it timed out has enforced the user's own limit.
    if (blame && !finding.succeeded() && end.figures.outcome != Outcome::TimedOut) {
        end.figures.outcome = blame->outcome;
        end.cause = blame->cause;
        end.retry = blame->retry;
    }
    return end;
}

} // namespace forerun::slurm
