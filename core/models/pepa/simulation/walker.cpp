#include "core/models/pepa/simulation/walker.h"

#include <bit>
#include <numeric>

namespace forerun::pepa {

Walker::Walker(const System& system)
    : system_(system), groupsOfSlot_(system.allSlots.size()), rates_(system.rates) {
    for (Index channel = 0; channel < system.channels.size(); ++channel) {
        for (const Index move : system.channels[channel].offer.moves) {
            groups_.push_back({{{move}}, channel});
        }
        for (const Offer::Meeting& meeting : system.channels[channel].offer.meetings) {
            groups_.push_back({{{}, {meeting}}, channel});
        }
    }
    for (Index group = 0; group < groups_.size(); ++group) {
        for (const Index move : groups_[group].offer.allMoves()) {
            std::vector<Index>& readers = groupsOfSlot_[system.moves[move].from];
            if (readers.empty() || readers.back() != group) {
                readers.push_back(group);
            }
        }
    }
    sums_.resize(2 * std::bit_ceil(groups_.size()));
}

inline ApparentRate Walker::rateOf(const Offer& offer) const {
    ApparentRate total;
    for (const Index index : offer.moves) {
        const Move& move = system_.moves[index];
        total.add(counts_[move.from] * rates_[index], move.isPassive);
    }
    for (const Offer::Meeting& meeting : offer.meetings) {
        total.add(rateOf(meeting));
    }
    return total;
}

ApparentRate Walker::rateOf(const Offer::Meeting& meeting) const {
    ApparentRate slowest = ApparentRate::unlimited();
    for (const Offer& side : meeting) {
        slowest.limitTo(rateOf(side));
    }
    return slowest;
}

void Walker::update(Index group) {
    const Offer& offer = groups_[group].offer;
    const ApparentRate rate = rateOf(offer);
    if (rate.isPassive()) {
        const std::vector<Index> moves = offer.allMoves();
        system_.refuseLonePassive(*std::ranges::find_if(moves, [&](Index move) {
            return system_.moves[move].isPassive && counts_[system_.moves[move].from] > 0;
        }));
    }
    std::size_t node = (sums_.size() / 2) + group;
    if (std::exchange(sums_[node], rate.active) != rate.active) {
        for (double sum = rate.active; node > 1; node /= 2) {
            sums_[node / 2] = sum += sums_[node ^ 1U];
        }
    }
}

void Walker::restart(Random random) {
    random_ = random;
    counts_ = system_.start;
    rates_ = system_.rates;
    for (Index group = 0; group < groups_.size(); ++group) {
        update(group);
    }
}

double Walker::drawDelay() {
    return sums_[1] > 0 ? random_.exponential() / sums_[1] : INFINITY;
}

void Walker::take(const Move& move) {
    --counts_[move.from];
    ++counts_[move.to];
    for (const Index slot : {move.from, move.to}) {
        for (const Index group : groupsOfSlot_[slot]) {
            if (std::ranges::find(stale_, group) == stale_.end()) {
                stale_.push_back(group);
            }
        }
    }
}

// The sides have no component in common, so each can move before the next is asked.
void Walker::take(const Offer::Meeting& meeting) {
    for (const Offer& side : meeting) {
        take(side, side.moves.size() + side.meetings.size() > 1 ? rateOf(side) : ApparentRate());
    }
}

// What rounding leaves over goes to the last way that is open.
void Walker::take(const Offer& offer, ApparentRate total) {
    const std::size_t ways = offer.moves.size() + offer.meetings.size();
    std::size_t chosen = 0;
    double rest = ways > 1 ? random_.uniform() * total.amount() : -1;
    for (std::size_t way = 0; way < ways && rest >= 0; ++way) {
        ApparentRate own;
        if (way < offer.moves.size()) {
            const Move& move = system_.moves[offer.moves[way]];
            own.add(counts_[move.from] * rates_[offer.moves[way]], move.isPassive);
        } else {
            own = rateOf(offer.meetings[way - offer.moves.size()]);
        }
        if (own.amount() > 0 && own.isPassive() == total.isPassive()) {
            chosen = way;
            rest -= own.amount();
        }
    }
    if (chosen < offer.moves.size()) {
        take(system_.moves[offer.moves[chosen]]);
    } else {
        take(offer.meetings[chosen - offer.moves.size()]);
    }
}

Index Walker::fire() {
    double rest = random_.uniform() * sums_[1];
    std::size_t node = 1;
    while (node < sums_.size() / 2) {
        node *= 2;
        const bool goesRight = rest >= sums_[node] && sums_[node + 1] > 0;
        rest -= goesRight ? sums_[node] : 0;
        node += goesRight ? 1 : 0;
    }
    const Group& group = groups_[node - (sums_.size() / 2)];
    stale_.clear();
    take(group.offer, {});
    if (!system_.changeable.empty()) {
        system_.adjust(counts_, rates_);
        stale_.resize(groups_.size());
        std::iota(stale_.begin(), stale_.end(), 0);
    }
    for (const Index stale : stale_) {
        update(stale);
    }
    return group.channel;
}

} // namespace forerun::pepa
