#include "core/execution/run/history.h"

namespace forerun {

const Place& placeOf(const RunPlan& plan, const AttemptFacts& attempt) {
    return attempt.place ? *attempt.place : plan.asLaunched().itinerary.legs[attempt.id.task].place;
}

const Cluster& clusterOf(const RunPlan& plan, const AttemptFacts& attempt) {
    return plan.pool.clusters[placeOf(plan, attempt).cluster];
}

RunHistory::RunHistory(const RunPlan& plan) : tasks_(plan.tasks.size()) {
    attempts_.reserve(plan.tasks.size());
    for (const Cluster& cluster : plan.pool.clusters) {
        nodeCounts_.add(cluster.nodes);
    }
}

bool RunHistory::hasNodes(ClusterId cluster, const std::vector<int>& nodes) const {
    return cluster.index() < nodeCounts_.size() && !nodes.empty() &&
           std::ranges::max(nodes) < nodeCounts_[cluster];
}

bool RunHistory::accepts(const JournalEntry& entry) const {
    const auto isTask = [&](std::optional<TaskId> task) {
        return !task || task->index() < tasks_.size();
    };
    return std::visit(
        [&](const auto& details) {
            bool known = true;
            if constexpr (requires { details.cluster; }) {
                known = details.cluster.index() < nodeCounts_.size();
            } else if constexpr (requires { details.place; }) {
                known = !details.place || hasNodes(details.place->cluster, details.place->nodes);
            } else if constexpr (requires { details.avoided; }) {
                known = !details.avoided ||
                        hasNodes(details.avoided->cluster, {details.avoided->node.value_or(0)});
            }
            if constexpr (requires { details.attempt; }) {
                const std::optional<AttemptId> attempt = details.attempt;
                known = known && (!attempt || isTask(attempt->task));
            } else if constexpr (requires { details.attempts; }) {
                known = known && std::ranges::all_of(details.attempts, isTask, &AttemptId::task);
            } else if constexpr (requires { details.producer; }) {
                known = isTask(details.producer) && isTask(details.consumer);
            }
            return known;
        },
        entry);
}

bool RunHistory::add(JournalEntry entry) {
    const double time = timeOf(entry);
    const bool isNews = std::visit([this](auto& details) { return apply(details); }, entry);
    latestTime_ = isNews ? std::max(latestTime_, time) : latestTime_;
    return isNews;
}

const AttemptFacts* RunHistory::lastAttempt(TaskId task) const {
    const auto& positions = tasks_[task].attempts;
    return positions.empty() ? nullptr : &attempts_[positions.back()];
}

const AttemptFacts* RunHistory::find(AttemptId id) const {
    const auto& positions = tasks_[id.task].attempts;
    return id.number >= 1 && std::cmp_less_equal(id.number, positions.size())
               ? &attempts_[positions[id.number - 1]]
               : nullptr;
}

AttemptFacts* RunHistory::openAttempt(AttemptId id) {
    const AttemptFacts* last = lastAttempt(id.task);
    return last != nullptr && last->id == id && !last->end
               ? &attempts_[tasks_[id.task].attempts.back()]
               : nullptr;
}

bool RunHistory::apply(RunnerStarted& entry) {
    if (std::exchange(end_, std::nullopt)) {
        for (TaskFacts& task : tasks_) {
            task.retriesUsed = 0;
            task.freeRetriesUsed = 0;
        }
        for (AttemptFacts& attempt : attempts_) {
            if (attempt.end && !attempt.succeeded()) {
                attempt.end->last = false;
            }
        }
    }
    troubles_.clear();
    offer_.reset();
    runner_ = std::move(entry);
    return true;
}

bool RunHistory::apply(const AttemptQueued& entry) {
    auto& positions = tasks_[entry.attempt.task].attempts;
    if (std::cmp_not_equal(entry.attempt.number, positions.size() + 1)) {
        return false;
    }
    positions.push_back(attempts_.size());
    attempts_.push_back({.id = entry.attempt,
                         .request = entry.request,
                         .queued = entry.time,
                         .place = entry.place,
                         .hold = entry.hold});
    return true;
}

// An attempt that is adopted may have started before the journal had it queued.
bool RunHistory::apply(AttemptStarted& entry) {
    AttemptFacts* attempt = openAttempt(entry.attempt);
    if (attempt == nullptr || attempt->started) {
        return false;
    }
    attempt->started = entry.time;
    attempt->queued = std::min(attempt->queued, entry.time);
    attempt->host = std::move(entry.host);
    attempt->node = std::move(entry.node);
    return true;
}

bool RunHistory::apply(AttemptEnded& entry) {
    AttemptFacts* attempt = openAttempt(entry.attempt);
    if (attempt == nullptr) {
        return false;
    }
    if (!entry.last && !attempt->isRestarted) {
        TaskFacts& task = tasks_[entry.attempt.task];
        ++(entry.retry == Retry::Free ? task.freeRetriesUsed : task.retriesUsed);
    }
    entry.time = std::max(entry.time, attempt->started.value_or(attempt->queued));
    standing_.erase(entry.attempt);
    attempt->end = std::move(entry);
    return true;
}

bool RunHistory::apply(const JobSubmitted& entry) {
    bool isNews = jobs_.try_emplace({entry.cluster, entry.job}, JobFacts{entry.time}).second;
    for (const auto& [task, number] : entry.attempts) {
        const auto& positions = tasks_[task].attempts;
        if (number >= 1 && std::cmp_less_equal(number, positions.size())) {
            isNews = std::exchange(attempts_[positions[number - 1]].job, entry.job) != entry.job ||
                     isNews;
        }
    }
    return isNews;
}

bool RunHistory::apply(const JobEnded& entry) {
    const auto job = jobs_.find({entry.cluster, entry.job});
    if (job == jobs_.end() || job->second.end) {
        return false;
    }
    job->second.end = entry;
    return true;
}

bool RunHistory::apply(const FilesCopied& entry) {
    copies_.push_back(entry);
    return true;
}

bool RunHistory::apply(const Trouble& entry) {
    if (entry.text.empty()) {
        return troubles_.erase(entry.cluster) > 0;
    }
    Trouble& known = troubles_[entry.cluster];
    if (known.text == entry.text) {
        return false;
    }
    known = entry;
    return true;
}

bool RunHistory::apply(const RunEnded& entry) {
    troubles_.clear();
    standing_.clear();
    offer_.reset();
    end_ = entry;
    return true;
}

bool RunHistory::stands(const ViolationFacts& violation) const {
    return !violation.recovered &&
           std::ranges::count(standingCauses(violation.attempt), violation.breach.cause) > 0;
}

bool RunHistory::hasStandingViolation() const {
    return std::ranges::any_of(standing_, [](const auto& entry) { return !entry.second.empty(); });
}

std::vector<Cause> RunHistory::standingCauses(std::optional<AttemptId> attempt) const {
    std::vector<Cause> causes;
    if (const auto found = standing_.find(attempt); found != standing_.end()) {
        for (const auto& [cause, position] : found->second) {
            causes.push_back(cause);
        }
    }
    return causes;
}

bool RunHistory::apply(const Violation& entry) {
    if (!standing_[entry.attempt].try_emplace(entry.breach.cause, violations_.size()).second) {
        return false;
    }
    violations_.push_back({entry});
    return true;
}

bool RunHistory::apply(const Recovery& entry) {
    const auto standing = standing_[entry.attempt].extract(entry.cause);
    if (standing) {
        violations_[standing.mapped()].recovered = entry.time;
    }
    return !standing.empty();
}

bool RunHistory::apply(const ReplanOffer& entry) {
    const bool isNews = entry.gain || offer_;
    offer_ = entry.gain ? std::optional(entry) : std::nullopt;
    return isNews;
}

bool RunHistory::apply(const ActionTaken& entry) {
    actions_.push_back(entry);
    if (entry.revision > 0) {
        revision_ = entry.revision;
        offer_.reset();
    }
    if (entry.avoided) {
        avoided_.push_back(*entry.avoided);
    }
    if (entry.action == Action::Restart && entry.done && entry.attempt) {
        if (AttemptFacts* attempt = openAttempt(*entry.attempt)) {
            attempt->isRestarted = true;
        }
    }
    return true;
}

} // namespace forerun
