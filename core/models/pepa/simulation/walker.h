// One random course of a system, event by event (Gillespie's direct method).
#pragma once

#include "core/math/random.h"
#include "core/models/pepa/apparent_rate.h"
#include "core/models/pepa/system.h"

namespace forerun::pepa {

class Walker {
public:
    /// `system` must outlive it.
    explicit Walker(const System& system);

    void restart(Random random);
    const std::vector<double>& counts() const { return counts_; }

    /// The time until the next event, which is infinite at a dead end.
    double drawDelay();
    /// After a finite delay. Returns the channel of the event. Throws `InputError`.
    Index fire();

private:
    ApparentRate rateOf(const Offer& offer) const;
    ApparentRate rateOf(const Offer::Meeting& meeting) const;
    void take(const Offer& offer, ApparentRate total);
    void take(const Offer::Meeting& meeting);
    void take(const Move& move);
    void update(Index group);

    /// A meeting of the whole system, or a move that is made alone.
    struct Group {
        Offer offer;
        Index channel = 0;
    };

    const System& system_;
    std::vector<Group> groups_;
    std::vector<std::vector<Index>> groupsOfSlot_; ///< Those whose rate depends on it.
    Random random_{0};
    std::vector<double> counts_;
    std::vector<double> rates_;
    std::vector<double> sums_; ///< A binary tree over the groups' rates, with its root at 1.
    std::vector<Index> stale_;
};

} // namespace forerun::pepa
