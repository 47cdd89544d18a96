// The batch queues' part in one rehearsal: when each job and each allocation starts.
#pragma once

#include "core/planning/itinerary.h"
#include "core/planning/sampling.h"

namespace forerun {

class QueuePlay {
public:
    /// `itinerary` must outlive it.
    QueuePlay(const Itinerary& itinerary, const Sampling& sampling);

    /// The jobs of one cluster meet the same crowd, so half of their variance is shared.
    void draw(std::size_t rehearsal);

    /// When a task that has its data now may start. This submits its hold, unless that has been.
    double admit(TaskId task, double now);
    /// When a task that has room now does start. One that no longer fits its hold has to queue.
    double startOf(TaskId task, double now) const;

    /// Nothing if no task has come for it.
    std::optional<double> openingOf(HoldId hold) const { return openings_[hold]; }

private:
    bool fitsHold(const Itinerary::Leg& leg, double start) const;
    double closingOf(HoldId hold) const;
    double ownWaitOf(TaskId task) const;

    const Itinerary& itinerary_;
    std::uint64_t seed_;
    double assumedSpread_;
    IdVector<TaskId, WaitLaw> laws_;
    IdVector<TaskId, float> scores_;
    IdVector<TaskId, bool> isInHold_;
    IdVector<HoldId, double> waitsOfHolds_;
    IdVector<HoldId, std::optional<double>> openings_;
};

} // namespace forerun
