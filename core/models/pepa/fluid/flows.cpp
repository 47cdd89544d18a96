#include "core/models/pepa/fluid/flows.h"

namespace forerun::pepa {
namespace {

// A passive side lets all pass while it has members, and nothing when it has none. A rate so high
// that it binds only below this share of them does the same, and keeps the equations continuous:
// an empty passive population then hands on just what flows in.
constexpr double gateShare = 1e-7;

double valueOf(double number) {
    return number;
}

double valueOf(Dual number) {
    return number.value;
}

template <class Number>
struct Current {
    const System& system;
    const std::vector<double>& speeds;
    std::span<const Number> shares;
    std::span<Number> slopes;

    Number of(Index move) const {
        const Number share = shares[system.moves[move].from];
        return valueOf(share) < 0 ? Number{} : share * Number{speeds[move]};
    }

    Number of(const Offer::Meeting& meeting) const {
        Number least = of(meeting.front());
        for (const Offer& side : std::span(meeting).subspan(1)) {
            const Number other = of(side);
            least = valueOf(other) < valueOf(least) ? other : least;
        }
        return least;
    }

    Number of(const Offer& offer) const {
        Number total{};
        for (const Index move : offer.moves) {
            total = total + of(move);
        }
        for (const Offer::Meeting& meeting : offer.meetings) {
            total = total + of(meeting);
        }
        return total;
    }

    void pour(const Offer& offer, Number factor) const {
        for (const Index index : offer.moves) {
            const Move& move = system.moves[index];
            const Number flow = factor * of(index);
            slopes[move.from] = slopes[move.from] - flow;
            slopes[move.to] = slopes[move.to] + flow;
        }
        for (const Offer::Meeting& meeting : offer.meetings) {
            const Number flow = factor * of(meeting);
            for (const Offer& side : meeting) {
                if (const Number apparent = of(side); valueOf(apparent) > 1e-250) {
                    pour(side, flow / apparent);
                }
            }
        }
    }
};

} // namespace

Flows::Flows(const System& system)
    : system_(system), haste_(system.moves.size(), 1), speeds_(system.moves.size()) {
    for (const Slot& slot : system.allSlots) {
        sizes_.push_back(std::max(1.0, system.components[slot.component].size));
    }
    // A changeable rate may be zero at the start, so it is tried with every slot full.
    std::vector<double> rates = system.rates;
    system.adjust(sizes_, rates);
    setRates(rates);
    for (const Channel& channel : system.channels) {
        const std::vector<Index> moves = channel.offer.allMoves();
        double fastest = 0;
        double lightest = INFINITY;
        for (const Index move : moves) {
            const bool isPassive = system.moves[move].isPassive;
            fastest = isPassive ? fastest : std::max(fastest, speeds_[move]);
            lightest =
                isPassive && speeds_[move] > 0 ? std::min(lightest, speeds_[move]) : lightest;
        }
        for (const Index move : moves) {
            haste_[move] = system.moves[move].isPassive ? fastest / lightest / gateShare : 1;
        }
    }
    setRates(system.rates);
}

void Flows::setRates(std::span<const double> rates) {
    for (std::size_t move = 0; move < speeds_.size(); ++move) {
        speeds_[move] = rates[move] * haste_[move] * sizes_[system_.moves[move].from];
    }
}

template <class Number>
void Flows::slopesAt(std::span<const Number> shares, std::span<Number> slopes) {
    if (!system_.changeable.empty()) {
        std::vector<double> counts = sizes_;
        std::vector<double> rates = system_.rates;
        for (std::size_t slot = 0; slot < counts.size(); ++slot) {
            counts[slot] *= valueOf(shares[slot]);
        }
        system_.adjust(counts, rates);
        setRates(rates);
    }
    std::ranges::fill(slopes, Number{});
    const Current<Number> current{system_, speeds_, shares, slopes};
    for (const Channel& channel : system_.channels) {
        current.pour(channel.offer, Number{1});
    }
    for (std::size_t slot = 0; slot < slopes.size(); ++slot) {
        slopes[slot] = slopes[slot] / Number{sizes_[slot]};
    }
}

template void Flows::slopesAt(std::span<const double>, std::span<double>);
template void Flows::slopesAt(std::span<const Dual>, std::span<Dual>);

} // namespace forerun::pepa
