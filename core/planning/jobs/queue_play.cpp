#include "core/planning/jobs/queue_play.h"

#include "core/math/normal_scores.h"

#include <algorithm>
#include <numbers>

namespace forerun {

QueuePlay::QueuePlay(const Itinerary& itinerary, const Sampling& sampling)
    : itinerary_(itinerary), seed_(sampling.seed), assumedSpread_(sampling.assumedSpread),
      scores_(itinerary.legs.size()), isInHold_(itinerary.legs.size()),
      waitsOfHolds_(itinerary.holds.size()) {
    for (const Itinerary::Leg& leg : itinerary.legs) {
        laws_.add(itinerary.ownWaitOf(leg, assumedSpread_));
    }
}

void QueuePlay::draw(std::size_t rehearsal) {
    NormalScores source(Random(~seed_, rehearsal)); // Not the stream of the tasks' times.
    IdVector<ClusterId, float> crowds(itinerary_.rooms.size());
    std::ranges::generate(crowds, [&] { return source.next(); });
    const auto scoreOn = [&](ClusterId cluster) {
        return (crowds[cluster] + source.next()) / std::numbers::sqrt2_v<float>;
    };
    for (const TaskId task : scores_.ids()) {
        scores_[task] = scoreOn(itinerary_.legs[task].place.cluster);
        isInHold_[task] = false;
    }
    for (const HoldId id : itinerary_.holds.ids()) {
        waitsOfHolds_[id] =
            itinerary_.waitOf(id).atScore(scoreOn(itinerary_.holds[id].cluster), assumedSpread_);
    }
    openings_ = IdVector<HoldId, std::optional<double>>(itinerary_.holds.size());
}

double QueuePlay::ownWaitOf(TaskId task) const {
    return laws_[task].atScore(scores_[task], assumedSpread_);
}

double QueuePlay::closingOf(HoldId hold) const {
    return openings_[hold].value() + itinerary_.holds[hold].time.length();
}

bool QueuePlay::fitsHold(const Itinerary::Leg& leg, double start) const {
    return start + leg.time.mean() <= closingOf(leg.hold.value());
}

double QueuePlay::admit(TaskId task, double now) {
    const Itinerary::Leg& leg = itinerary_.legs[task];
    if (leg.hold) {
        const Hold& hold = itinerary_.holds[*leg.hold];
        std::optional<double>& opening = openings_[*leg.hold];
        if (!opening) {
            const bool isFixed =
                hold.kind == Hold::Kind::Reservation || itinerary_.openHolds.contains(*leg.hold);
            opening = isFixed ? hold.time.start
                              : std::clamp(hold.asked, 0.0, now) + waitsOfHolds_[*leg.hold];
        }
        isInHold_[task] = fitsHold(leg, std::max(now, *opening));
        if (isInHold_[task]) {
            return std::max(now, *opening);
        }
    }
    return itinerary_.isQueued(leg) ? now + ownWaitOf(task) : now;
}

double QueuePlay::startOf(TaskId task, double now) const {
    const Itinerary::Leg& leg = itinerary_.legs[task];
    if (!isInHold_[task] || fitsHold(leg, now)) {
        return now;
    }
    return std::max(now, std::min(now, closingOf(*leg.hold)) + ownWaitOf(task));
}

} // namespace forerun
