#include "core/execution/run/remaining.h"

namespace forerun {
namespace {

/// The mean and the scatter of some amounts, on a logarithmic scale.
class LogMoments {
public:
    void add(double amount) {
        const double value = std::log(amount);
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    double count() const { return count_; }
    /// `prior` counts as so many amounts of 1.
    double geometricMean(double prior = 0) const { return std::exp(sum_ / (count_ + prior)); }
    /// Standard deviation over mean, once there are enough to tell.
    std::optional<double> spread() const {
        constexpr double fewest = 5;
        if (count_ < fewest) {
            return std::nullopt;
        }
        const double variance = (squares_ - (sum_ * sum_ / count_)) / (count_ - 1);
        return std::min(std::sqrt(std::expm1(std::max(variance, 0.0))), largestSpread);
    }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// What this run has shown of one kind of task.
struct KindSoFar {
    LogMoments seconds;
    LogMoments ratios; ///< To the predicted medians.
};

IdVector<KindId, KindSoFar> kindsSoFar(const RunPlan& plan, const RunHistory& history) {
    constexpr double shortest = 1e-6;
    IdVector<KindId, KindSoFar> kinds(plan.kinds.size());
    for (const AttemptFacts& attempt : history.attempts()) {
        if (!attempt.succeeded() || !attempt.started) {
            continue;
        }
        const PlannedTask& task = plan.tasks[attempt.id.task];
        const double seconds = std::max(attempt.end->time - *attempt.started, shortest);
        const double median =
            plan.itinerary.legs[attempt.id.task].time.atScore(0, plan.options.assumedSpread);
        kinds[task.kind].seconds.add(seconds);
        if (task.timeKnown && median > 0) {
            kinds[task.kind].ratios.add(seconds / median);
        }
    }
    return kinds;
}

Distribution withMedian(double median, std::optional<double> spread, double assumedSpread) {
    return Distribution(median * std::hypot(1, spread.value_or(assumedSpread)), spread);
}

std::optional<Distribution> expectedTime(const RunPlan& plan, TaskId task, const KindSoFar& kind) {
    constexpr double weightOfModel = 0.5; // In finished tasks.
    const double assumed = plan.options.assumedSpread;
    if (!plan.tasks[task].timeKnown) {
        if (kind.seconds.count() == 0) {
            return std::nullopt;
        }
        return withMedian(kind.seconds.geometricMean(), kind.seconds.spread(), assumed);
    }
    const Distribution time =
        plan.itinerary.legs[task].time.scaled(kind.ratios.geometricMean(weightOfModel));
    const auto seen = kind.ratios.spread();
    return seen > time.spread() ? withMedian(time.atScore(0, assumed), seen, assumed) : time;
}

bool isLeft(TaskState state) {
    return state == TaskState::Pending || state == TaskState::Queued || state == TaskState::Running;
}

// Data from a parent that has finished may still be on its way, which is not counted.
std::optional<Itinerary> restOf(const RunPlan& plan, const RunHistory& history,
                                const IdVector<TaskId, TaskState>& states, double now) {
    const auto kinds = kindsSoFar(plan, history);
    Itinerary rest{.rooms = plan.itinerary.rooms};
    IdVector<TaskId, TaskId> newIds(plan.tasks.size());
    for (const TaskId task : plan.itinerary.order) {
        if (!isLeft(states[task])) {
            continue;
        }
        const auto time = expectedTime(plan, task, kinds[plan.tasks[task].kind]);
        if (!time) {
            return std::nullopt;
        }
        Itinerary::Leg leg = plan.itinerary.legs[task];
        leg.time = *time;
        if (states[task] == TaskState::Running) {
            leg.elapsed = std::max(0.0, now - *history.lastAttempt(task)->started);
        }
        std::erase_if(leg.constraints, [&](const Constraint& constraint) {
            return leg.elapsed || !isLeft(states[constraint.before]);
        });
        for (Constraint& constraint : leg.constraints) {
            constraint.before = newIds[constraint.before];
        }
        rest.order.push_back(newIds[task] = rest.legs.add(std::move(leg)));
    }
    return rest;
}

} // namespace

std::optional<Outlook> remainingOf(const Run& run, const Progress& progress) {
    return remainingOf(*run.plan, run.history, run.taskStates, run.now, progress);
}

std::optional<Outlook> remainingOf(const RunPlan& plan, const RunHistory& history,
                                   const IdVector<TaskId, TaskState>& states, double now,
                                   const Progress& progress) {
    const auto rest = restOf(plan, history, states, now);
    if (!rest) {
        return std::nullopt;
    }
    const auto& deadline = plan.deadline;
    Outlook outlook = outlookOf(*rest, {.assumedSpread = plan.options.assumedSpread},
                                deadline ? std::optional(*deadline - now) : std::nullopt, progress);
    const bool willLackTasks = std::ranges::count(states, TaskState::Failed) +
                                   std::ranges::count(states, TaskState::Cancelled) >
                               0;
    if (deadline && willLackTasks) {
        outlook.chanceInTime = 0;
    }
    return outlook;
}

} // namespace forerun
