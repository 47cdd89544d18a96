#include "core/models/pepa/exact/stepper.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun::pepa {

Stepper::Stepper(const System& system, const Packing& packing)
    : system_(system), packing_(packing), words_(packing.words()),
      solosOfSlot_(system.allSlots.size()), rates_(system.rates) {
    for (Index channel = 0; channel < system.channels.size(); ++channel) {
        for (const Index move : system.channels[channel].offer.moves) {
            solosOfSlot_[system.moves[move].from].push_back({move, channel});
        }
        for (const Offer::Meeting& meeting : system.channels[channel].offer.meetings) {
            Shared& shared = shared_.emplace_back(Shared{&meeting, channel});
            for (const Offer& side : meeting) {
                Word& sources = shared.sources.emplace_back();
                for (const Index move : side.allMoves()) {
                    sources |= Word{1} << (system.moves[move].from % 64);
                }
            }
        }
    }
    for (std::vector<Solo>& solos : solosOfSlot_) {
        std::ranges::stable_sort(solos, {},
                                 [&](const Solo& solo) { return system.moves[solo.move].to; });
    }
}

void Stepper::makeRoom(std::size_t more) {
    constexpr std::size_t mostWords = 20'000'000;
    if ((size_ + more) * words_ > mostWords) {
        throw TooLarge(
            {system_.file},
            fmt::format("one state has more than {}", counted(mostWords / words_, "transition")),
            "use the fluid analysis or the simulation");
    }
    steps_.resize(2 * (size_ + more));
    keys_.resize(steps_.size() * words_);
}

inline void Stepper::push(const Step& step) {
    if (size_ == steps_.size()) {
        makeRoom(1);
    }
    Word* key = targetOf(size_);
    steps_[size_++] = step;
    key[0] = 0;
    for (std::size_t word = 1; word < words_; ++word) {
        key[word] = 0;
    }
    packing_.addMove(system_.moves[step.move], key);
}

inline void Stepper::copyStep(std::size_t from, std::size_t to) {
    steps_[to] = steps_[from];
    for (std::size_t word = 0; word < words_; ++word) {
        targetOf(to)[word] = targetOf(from)[word];
    }
}

inline ApparentRate Stepper::gather(const Offer& offer) {
    ApparentRate total;
    for (const Index index : offer.moves) {
        const Move& move = system_.moves[index];
        if (const double rate = marking_.counts[move.from] * rates_[index]; rate > 0) {
            push({rate, 0, index, move.isPassive});
            total.add(rate, move.isPassive);
        }
    }
    for (const Offer::Meeting& meeting : offer.meetings) {
        total.add(meet(meeting));
    }
    return total;
}

inline void Stepper::turnIntoShares(std::size_t first, ApparentRate apparent) {
    if (apparent.isPassive() && apparent.active > 0) {
        hasMixed_ = true;
        const std::size_t last = std::exchange(size_, first);
        for (std::size_t step = first; step < last; ++step) {
            if (steps_[step].isPassive) {
                copyStep(step, size_++);
            }
        }
    }
    for (std::size_t step = first; step < size_; ++step) {
        steps_[step].rate = size_ == first + 1 ? 1 : steps_[step].rate / apparent.amount();
    }
}

// Each step from `first` on with each from `second` on. The pairs take the place of both.
inline void Stepper::combine(std::size_t first, std::size_t second) {
    const std::size_t lefts = second - first;
    const std::size_t rights = size_ - second;
    const auto join = [&](std::size_t step, std::size_t other) {
        steps_[step].rate *= steps_[other].rate;
        for (std::size_t word = 0; word < words_; ++word) {
            targetOf(step)[word] += targetOf(other)[word];
        }
    };
    if (rights == 1) {
        for (std::size_t step = first; step < second; ++step) {
            join(step, second);
        }
        size_ = second;
        return;
    }
    if (size_ + (lefts * rights) > steps_.size()) {
        makeRoom(lefts * rights);
    }
    std::size_t pair = size_;
    for (std::size_t left = first; left < second; ++left) {
        for (std::size_t right = second; right < size_; ++right) {
            copyStep(left, pair);
            join(pair++, right);
        }
    }
    for (std::size_t from = std::exchange(size_, first); from < pair; ++from) {
        copyStep(from, size_++);
    }
}

ApparentRate Stepper::meet(const Offer::Meeting& meeting) {
    const std::size_t first = size_;
    ApparentRate slowest = ApparentRate::unlimited();
    for (const Offer& side : meeting) {
        const std::size_t second = size_;
        const ApparentRate apparent = gather(side);
        if (size_ == second) {
            size_ = first;
            return {};
        }
        turnIntoShares(second, apparent);
        if (second > first) {
            combine(first, second);
        }
        slowest.limitTo(apparent);
    }
    for (std::size_t step = first; step < size_; ++step) {
        steps_[step].rate *= slowest.amount();
        steps_[step].isPassive = slowest.isPassive();
    }
    return slowest;
}

void Stepper::visit(const Word* key) {
    packing_.unpack(key, marking_);
    if (!system_.changeable.empty()) {
        system_.adjust(marking_.counts, rates_);
    }
    size_ = 0;
    Word occupied = 0;
    for (const Index slot : marking_.occupied) {
        occupied |= Word{1} << (slot % 64);
        for (const auto [move, channel] : solosOfSlot_[slot]) {
            if (rates_[move] > 0) {
                push({marking_.counts[slot] * rates_[move], channel, move});
            }
        }
    }
    for (const auto& [meeting, channel, sources] : shared_) {
        if (std::ranges::any_of(sources, [&](Word some) { return (some & occupied) == 0; })) {
            continue;
        }
        std::size_t step = size_;
        if (meet(*meeting).isPassive()) {
            system_.refuseLonePassive(steps_[step].move);
        }
        for (; step < size_; ++step) {
            steps_[step].channel = channel;
        }
    }
    for (std::size_t word = 0; word < words_; ++word) {
        for (std::size_t step = 0; step < size_; ++step) {
            targetOf(step)[word] += key[word];
        }
    }
}

} // namespace forerun::pepa
