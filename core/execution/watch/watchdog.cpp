#include "core/execution/watch/watchdog.h"

#include "core/base/units.h"
#include "core/execution/host.h"
#include "core/execution/outlook/remaining.h"

#include <fmt/format.h>

namespace forerun {
namespace {

constexpr double secondsBetweenReads = 0.5;

/// The one that most of the tasks' violations have.
Cause prevailingCause(const RunHistory& history) {
    std::map<Cause, int> counts;
    for (const ViolationFacts& violation : history.violations()) {
        counts[violation.breach.cause] += violation.attempt ? 1 : 0;
    }
    const auto most = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
    return most != counts.end() && most->second > 0 ? most->first : Cause::Unknown;
}

} // namespace

Watchdog::Watchdog(const Run& run)
    : run_(run), contracts_(readRunContracts(run.folder, *run.plan)), revision_(run.plan->revision),
      copiesSeen_(run.history.copies().size()) {
    for (const std::string& rules : contracts_.rules) {
        arbiters_.emplace_back(rules, run.folder.contracts().string());
    }
}

std::vector<JournalEntry> Watchdog::look(double now) {
    if (std::exchange(revision_, run_.plan->revision) != run_.plan->revision) {
        contracts_ = readRunContracts(run_.folder, *run_.plan);
    }
    const std::vector<AttemptFacts>& attempts = run_.history.attempts();
    for (; attemptsSeen_ < attempts.size(); ++attemptsSeen_) {
        if (contracts_.tasks[attempts[attemptsSeen_].id.task].isWatched) {
            posts_.try_emplace(attemptsSeen_);
        }
    }
    std::erase_if(posts_, [&](const auto& entry) { return attempts[entry.first].end.has_value(); });
    for (auto& [position, post] : posts_) {
        if (attempts[position].started) {
            lookAt(attempts[position], post, now);
        }
    }
    for (; copiesSeen_ < run_.history.copies().size(); ++copiesSeen_) {
        judgeCopy(run_.history.copies()[copiesSeen_]);
    }
    if (run_.plan->deadline && now >= nextDeadlineCheck_) {
        judgeDeadline(now);
    }
    return std::exchange(news_, {});
}

void Watchdog::lookAt(const AttemptFacts& attempt, Post& post, double now) {
    const TaskContract& terms = contracts_.tasks[attempt.id.task];
    const double elapsed = now - *attempt.started;
    if (elapsed >= post.lastRead + secondsBetweenReads) {
        if (!post.track) {
            post.track.emplace(run_.folder.stateOf(*run_.plan, attempt.id), terms.contract,
                               arbiters_[terms.rules]);
        }
        post.track->readOn();
        post.lastRead = elapsed;
    }
    if (!post.track || post.track->hasEnded()) {
        return;
    }
    // Here we hear of an end at once. Elsewhere, only a sample shows that the attempt still runs.
    if (!clusterOf(*run_.plan, attempt).slurm) {
        post.track->monitor().reach(elapsed);
    }
    reconcile(attempt, post, now);
}

void Watchdog::reconcile(const AttemptFacts& attempt, Post& post, double now) {
    const std::vector<Breach>& breaches = post.track->monitor().breaches();
    const std::vector<Cause> standing = run_.history.standingCauses(attempt.id);
    for (const Cause cause : standing) {
        if (std::ranges::count(breaches, cause, &Breach::cause) == 0) {
            news_.emplace_back(Recovery{now, attempt.id, cause});
        }
    }
    for (const Breach& breach : breaches) {
        const bool stands = std::ranges::count(standing, breach.cause) > 0;
        // The journal must not go on naming a rank when the load has moved to another.
        std::vector<int>& named = post.namedRanks[breach.cause];
        const bool hasMoved = !named.empty() && !breach.ranks.empty() &&
                              std::ranges::find_first_of(named, breach.ranks) == named.end();
        if (stands && hasMoved) {
            news_.emplace_back(Recovery{now, attempt.id, breach.cause});
        }
        if (!stands || hasMoved) {
            news_.emplace_back(Violation{now, attempt.id, breach});
            named = breach.ranks;
        }
    }
}

// The plan's promise is for the planned bytes, so the pool's bandwidth is applied to the real ones.
void Watchdog::judgeCopy(const FilesCopied& copy) {
    const RunPlan& plan = *run_.plan;
    if (!copy.producer || !copy.consumer || !copy.bytes ||
        !contracts_.tasks[*copy.consumer].isWatched) {
        return;
    }
    const Channel channel = plan.pool.channel(plan.itinerary.legs[*copy.producer].place.cluster,
                                              plan.itinerary.legs[*copy.consumer].place.cluster);
    const AttemptFacts* attempt = run_.history.lastAttempt(*copy.consumer);
    if (!channel.bandwidth || attempt == nullptr) {
        return;
    }
    constexpr double secondsToConnect = 2;
    const TaskContract& terms = contracts_.tasks[*copy.consumer];
    const Contract contract{.time = Distribution(channel.seconds(*copy.bytes) + secondsToConnect),
                            .sensitivity = terms.contract.sensitivity,
                            .assumedSpread = plan.options.assumedSpread};
    const auto output = arbiters_[terms.rules].outputFor(copy.seconds, contract.time->mean(),
                                                         *contract.toleratedSeconds());
    if (output && *output < undecidedOutput) {
        const std::string evidence = fmt::format(
            "Its input of {} came at {}, against the promised {}.", formatBytes(*copy.bytes),
            formatRate(*copy.bytes / copy.seconds), formatRate(*channel.bandwidth));
        news_.emplace_back(
            Violation{copy.time, attempt->id, {Clause::Bandwidth, Cause::Network, evidence}});
        news_.emplace_back(Recovery{copy.time, attempt->id, Cause::Network});
    }
}

// It takes at most a hundredth of the runner's time. The two chances keep it from wavering.
void Watchdog::judgeDeadline(double now) {
    constexpr double alarmingChance = 0.2;
    constexpr double calmingChance = 0.6;
    const double began = unixTime();
    const auto outlook =
        remainingOf(*run_.plan, run_.history, taskStatesOf(*run_.plan, run_.history), now);
    nextDeadlineCheck_ = now + std::max(1.0, 100 * (unixTime() - began));
    const double deadline = *run_.plan->deadline;
    if (!outlook && now <= deadline) {
        return;
    }
    const double chance = outlook ? outlook->chanceInTime.value() : 0;
    const std::vector<Cause> standing = run_.history.standingCauses(std::nullopt);
    if (standing.empty() && chance < alarmingChance) {
        const std::string evidence =
            outlook ? fmt::format("The run should end after {}, and its chance is {} of meeting "
                                  "the deadline of {}.",
                                  formatDuration(now + outlook->finish.median),
                                  formatPercent(chance), formatDuration(deadline))
                    : fmt::format("The deadline of {} has passed.", formatDuration(deadline));
        news_.emplace_back(
            Violation{now, {}, {Clause::Deadline, prevailingCause(run_.history), evidence}});
    } else if (!standing.empty() && chance > calmingChance) {
        news_.emplace_back(Recovery{now, {}, standing.front()});
    }
}

} // namespace forerun
