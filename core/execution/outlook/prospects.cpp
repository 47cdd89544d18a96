#include "core/execution/outlook/prospects.h"

#include "core/planning/draws.h"

namespace forerun {
namespace {

Distribution withMedian(double median, std::optional<double> spread, double assumedSpread) {
    return Distribution(median * std::hypot(1, spread.value_or(assumedSpread)), spread);
}

bool isLeft(TaskState state) {
    return state == TaskState::Pending || state == TaskState::Queued || state == TaskState::Running;
}

} // namespace

void Prospects::LogMoments::add(double amount) {
    const double value = std::log(amount);
    ++count_;
    sum_ += value;
    squares_ += value * value;
}

double Prospects::LogMoments::geometricMean(double prior) const {
    return std::exp(sum_ / (count_ + prior));
}

std::optional<double> Prospects::LogMoments::spread() const {
    constexpr double fewest = 5;
    if (count_ < fewest) {
        return std::nullopt;
    }
    const double variance = (squares_ - (sum_ * sum_ / count_)) / (count_ - 1);
    return std::min(std::sqrt(std::expm1(std::max(variance, 0.0))), largestSpread);
}

Prospects::Prospects(const RunPlan& plan, const RunHistory& history, double now)
    : plan_(plan), history_(history), now_(now), setbacks_(setbacksOf(history, now)),
      kinds_(plan.kinds.size()) {
    learnKinds();
    findLoads();
}

Setback Prospects::setbackOf(AttemptId attempt) const {
    const auto found = setbacks_.find(attempt);
    return found != setbacks_.end() ? found->second : Setback();
}

double Prospects::workOf(TaskId task) const {
    double work = 1;
    for (auto entry = setbacks_.lower_bound({task});
         entry != setbacks_.end() && entry->first.task == task; ++entry) {
        work = std::max(work, entry->second.work);
    }
    return work;
}

// What other load took from a task says nothing of its kind.
void Prospects::learnKinds() {
    constexpr double shortest = 1e-6;
    for (const AttemptFacts& attempt : history_.attempts()) {
        if (!attempt.succeeded() || !attempt.started) {
            continue;
        }
        const PlannedTask& task = plan_.tasks[attempt.id.task];
        const double seconds =
            std::max(attempt.end->time - *attempt.started - setbackOf(attempt.id).lostToContention,
                     shortest);
        const double median =
            plan_.itinerary.legs[attempt.id.task].time.atScore(0, plan_.options.assumedSpread);
        kinds_[task.kind].seconds.add(seconds);
        if (task.timeKnown && median > 0) {
            kinds_[task.kind].ratios.add(seconds / median);
        }
    }
}

// No one knows when a load will lift. It is taken to outlast the attempt by as long as it will have
// lasted by then: a fresh one hardly touches a long run, and an old one is expected to stay.
void Prospects::findLoads() {
    for (const auto& [id, setback] : setbacks_) {
        const AttemptFacts& attempt = *history_.find(id);
        if (setback.contention <= 1 || !attempt.started) {
            continue;
        }
        const double rest = restOf(attempt);
        const double until = (2 * rest) + contendedSecondsOn(attempt, plan_, history_, now_);
        const NodeLoad load{{setback.contention, until}, rest, attempt.node};
        const auto [known, isNew] = loads_.try_emplace(placeOf(plan_, attempt).firstNode(), load);
        if (until > known->second.drag.until) {
            known->second = load;
        }
    }
}

std::optional<Distribution> Prospects::corrected(TaskId task, const Distribution& planned) const {
    constexpr double weightOfModel = 0.5; // In finished tasks.
    const KindSoFar& kind = kinds_[plan_.tasks[task].kind];
    const double assumed = plan_.options.assumedSpread;
    if (!plan_.tasks[task].timeKnown) {
        if (kind.seconds.count() == 0) {
            return std::nullopt;
        }
        return withMedian(kind.seconds.geometricMean(), kind.seconds.spread(), assumed);
    }
    // The kind's correction may come from inputs that were as much larger.
    const double usual = kind.ratios.geometricMean(weightOfModel);
    const double work = workOf(task);
    // What has finished tells how far the model errs, so less of the spread is shared.
    const double doubtLeft = std::sqrt(weightOfModel / (weightOfModel + kind.ratios.count()));
    const Distribution scaled = planned.scaled(work > 1 ? std::max(work, usual) : usual);
    const Distribution time = scaled.spread() ? scaled.ofWhichDoubt(scaled.doubt() * doubtLeft)
                                              : scaled.withDoubt(scaled.doubt() * doubtLeft);
    const auto seen = kind.ratios.spread();
    return seen > time.spread() ? withMedian(time.atScore(0, assumed), seen, assumed) : time;
}

void Prospects::setUnderWay(Itinerary::Leg& leg, const AttemptFacts& attempt) const {
    const Setback setback = setbackOf(attempt.id);
    leg.elapsed = std::max(0.0, now_ - attempt.started.value_or(now_) - setback.lostSeconds);
    leg.drag = {setback.slowdown};
}

double Prospects::restOf(const AttemptFacts& attempt) const {
    const Distribution& planned = plan_.itinerary.legs[attempt.id.task].time;
    Itinerary::Leg leg{.time = corrected(attempt.id.task, planned).value_or(planned)};
    setUnderWay(leg, attempt);
    return medianRestOf(leg, plan_.options.assumedSpread) * leg.drag.factor;
}

// A task on several nodes goes at the pace of its slowest.
Drag Prospects::dragOn(const Place& place) const {
    Drag drag;
    for (const int node : place.nodes) {
        const auto load = loads_.find({place.cluster, node});
        if (load != loads_.end() && load->second.drag.factor > drag.factor) {
            drag = load->second.drag;
        }
    }
    return drag;
}

IdVector<HoldId, Hold> Prospects::holdsOf(const Itinerary& itinerary,
                                          std::set<HoldId>& open) const {
    IdVector<HoldId, Hold> holds = itinerary.holds;
    const auto moveTo = [](Hold& hold, double start) {
        hold.time = {start, start + hold.time.length()};
    };
    for (const AttemptFacts& attempt : history_.attempts()) {
        if (!attempt.hold || attempt.hold->index() >= holds.size() ||
            holds[*attempt.hold].kind == Hold::Kind::Reservation) {
            continue;
        }
        Hold& hold = holds[*attempt.hold];
        hold.asked = std::min(hold.asked, attempt.queued);
        if (attempt.started &&
            (open.insert(*attempt.hold).second || *attempt.started < hold.time.start)) {
            moveTo(hold, *attempt.started);
        }
    }
    for (const HoldId id : holds.ids()) {
        if (holds[id].kind != Hold::Kind::Reservation && !open.contains(id)) {
            moveTo(holds[id], std::max(now_, holds[id].time.start));
        }
    }
    return holds;
}

// Data from a parent that has finished may still be on its way, which is not counted.
std::optional<Itinerary> Prospects::restOf(const Itinerary& itinerary,
                                           const IdVector<TaskId, TaskState>& states) const {
    Itinerary rest{.rooms = itinerary.rooms, .sharedNetwork = itinerary.sharedNetwork};
    rest.holds = holdsOf(itinerary, rest.openHolds);
    for (Hold& hold : rest.holds) {
        hold.asked -= now_;
        hold.time = {hold.time.start - now_, hold.time.end - now_};
    }
    IdVector<TaskId, TaskId> newIds(states.size());
    for (const TaskId task : itinerary.order) {
        if (!isLeft(states[task])) {
            continue;
        }
        Itinerary::Leg leg = itinerary.legs[task];
        const auto time = corrected(task, leg.time);
        if (!time) {
            return std::nullopt;
        }
        leg.time = *time;
        leg.notBefore = std::max(0.0, leg.notBefore - now_);
        if (states[task] == TaskState::Queued) {
            const AttemptFacts& attempt = *history_.lastAttempt(task);
            leg.hold = attempt.hold == leg.hold ? leg.hold : std::nullopt;
            leg.waited = now_ - attempt.queued;
        }
        if (states[task] == TaskState::Running && !history_.lastAttempt(task)->isRestarted) {
            setUnderWay(leg, *history_.lastAttempt(task));
        } else {
            leg.drag = dragOn(leg.place);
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

} // namespace forerun
