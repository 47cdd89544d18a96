#include "core/project/runs/run_totals.h"

#include <numeric>

namespace forerun {
namespace {

/// It is unknown if any of its values is, or if it has none.
class RunningMean {
public:
    void add(std::optional<double> value) {
        sum_ += value.value_or(0);
        known_ = known_ && value.has_value();
        ++count_;
    }
    bool empty() const { return count_ == 0; }
    std::optional<double> value() const {
        return known_ && !empty() ? std::optional(sum_ / static_cast<double>(count_))
                                  : std::nullopt;
    }

private:
    double sum_ = 0;
    bool known_ = true;
    std::size_t count_ = 0;
};

class TotalsAdder {
public:
    void add(const Run& run, TaskId task) {
        const Itinerary::Leg& leg = run.plan->itinerary.legs[task];
        const auto planned =
            run.plan->tasks[task].timeKnown ? std::optional(leg.time.mean()) : std::nullopt;
        totals_.states.add(run.taskStates[task]);
        plannedOfAll_.add(planned);
        if (run.taskStates[task] == TaskState::Finished) {
            time_.add(runningTimeOf(*run.history.lastAttempt(task), run.now));
            plannedOfFinished_.add(planned);
        }
        for (const std::uint32_t position : run.history.of(task).attempts) {
            const AttemptFacts& attempt = run.history.attempts()[position];
            totals_.retries += attempt.id.number > 1 ? 1 : 0;
            totals_.coreSeconds +=
                runningTimeOf(attempt, run.now).value_or(0) * leg.place.totalCores();
            // Where another engine's log shows no wait, it has none to show.
            if (attempt.started && (!run.attachment || attempt.started > attempt.queued)) {
                wait_.add(std::max(0.0, *attempt.started - attempt.queued));
            }
            if (attempt.end && attempt.end->measured) {
                totals_.peakMemory = std::max(totals_.peakMemory, attempt.end->figures.peakMemory);
            }
        }
    }

    TaskTotals result() const {
        TaskTotals totals = totals_;
        totals.meanTime = time_.value();
        totals.meanPlanned = (time_.empty() ? plannedOfAll_ : plannedOfFinished_).value();
        totals.meanWait = wait_.value();
        return totals;
    }

private:
    TaskTotals totals_;
    RunningMean time_;
    RunningMean plannedOfFinished_;
    RunningMean plannedOfAll_;
    RunningMean wait_;
};

} // namespace

std::size_t StateCounts::total() const {
    return std::reduce(counts_.begin(), counts_.end());
}

std::optional<double> runningTimeOf(const AttemptFacts& attempt, double now) {
    if (!attempt.started) {
        return std::nullopt;
    }
    if (attempt.end && attempt.end->measured) {
        return attempt.end->figures.time;
    }
    return std::max(0.0, (attempt.end ? attempt.end->time : now) - *attempt.started);
}

RunTotals totalsOf(const Run& run) {
    TotalsAdder all;
    IdVector<KindId, TotalsAdder> kinds(run.plan->kinds.size());
    for (const TaskId task : run.plan->tasks.ids()) {
        all.add(run, task);
        kinds[run.plan->tasks[task].kind].add(run, task);
    }
    RunTotals totals{all.result()};
    for (const TotalsAdder& kind : kinds) {
        totals.kinds.add(kind.result());
    }
    return totals;
}

} // namespace forerun
