// A history of readings whose size is bounded. The latest stay as they are, and older ones are
// merged in a way that keeps their extremes.
#pragma once

#include "core/contracts/policy.h"
#include "core/contracts/signatures/stride.h"
#include "core/timeline/timeline.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <ranges>
#include <span>

namespace forerun {

/// A contract's output over some time of the run.
struct Ruling {
    Interval time;
    std::optional<float> output; ///< The worst. Absent where no rule held.
    bool hasGaps = false;        ///< It was merged over a time of which nothing is known.
    bool isMerged = false;

    bool isBad() const { return output && *output < undecidedOutput; }
    /// A bad output counts even if it was seen for only a part of the time. A good one does not.
    bool isTelling() const { return output && (!hasGaps || isBad()); }
    void absorb(const Ruling& later);
};

/// The same for one clause, in the amounts of its `Reading`.
struct Level : Ruling {
    float least = 0; ///< Measured, as is `most`.
    float most = 0;
    float promised = 0; ///< This and `tolerated` go with the worst output.
    float tolerated = 0;

    void absorb(const Level& later);
};

/// A rank's point in system space. Of several, the worst is kept.
struct Mark : Ruling {
    Traits rates;

    void absorb(const Mark& later);
};

/// Copies are cheap: they share all but the last few items.
template <class Item>
class Trail {
public:
    static constexpr std::size_t mostMerged = 256;
    static constexpr std::size_t keptWhole = 128;
    static constexpr std::size_t mostFresh = 32;
    static constexpr std::size_t mostItems = mostMerged + keptWhole + mostFresh;

    std::size_t size() const { return settled().size() + fresh_.size(); }
    bool empty() const { return size() == 0; }
    const Item& operator[](std::size_t at) const {
        return at < settled().size() ? settled()[at] : fresh_[at - settled().size()];
    }
    const Item& back() const { return (*this)[size() - 1]; }

    /// The position of the first item that ends at or after `time`, or else `size()`.
    std::size_t positionOf(double time) const {
        const auto positions = std::views::iota(0U, static_cast<unsigned>(size()));
        const auto endsBefore = [&](unsigned at) { return (*this)[at].time.end < time; };
        return std::ranges::partition_point(positions, endsBefore) - positions.begin();
    }

    std::vector<Item> within(Interval window) const {
        std::vector<Item> items;
        for (auto at = positionOf(window.start); at < size() && (*this)[at].time.start < window.end;
             ++at) {
            items.push_back((*this)[at]);
        }
        return items;
    }

    /// What does not come after the last item is cut off.
    void add(Item item) {
        item.time.start = empty() ? item.time.start : std::max(item.time.start, back().time.end);
        if (item.time.end > item.time.start) {
            fresh_.push_back(item);
        }
        if (fresh_.size() == mostFresh) {
            settle();
        }
    }

    /// A trail to look at, which has `finer` in the place of what it covers.
    Trail spliced(const Trail& finer) const {
        if (finer.empty()) {
            return *this;
        }
        const Interval hole{finer[0].time.start, finer.back().time.end};
        std::vector<Item> items;
        const auto take = [&](const Trail& from, Interval part) {
            for (Item item : from.within(part)) {
                item.time = {std::max(item.time.start, part.start),
                             std::min(item.time.end, part.end)};
                if (item.time.length() > 0) {
                    items.push_back(item);
                }
            }
        };
        take(*this, {-HUGE_VAL, hole.start});
        take(finer, hole);
        take(*this, {hole.end, HUGE_VAL});
        Trail result;
        result.settled_ = std::make_shared<const std::vector<Item>>(std::move(items));
        return result;
    }

private:
    std::span<const Item> settled() const {
        return settled_ ? std::span(*settled_) : std::span<const Item>();
    }

    // Where a violation or a silence begins or ends is kept much more exactly than the rest.
    std::vector<Item> merged(std::span<const Item> items) const {
        constexpr double finer = 64;
        std::vector<Item> result;
        result.reserve(mostMerged + keptWhole);
        for (const Item& item : items) {
            Item* last = result.empty() ? nullptr : &result.back();
            const bool isAlike = last != nullptr && last->isBad() == item.isBad() &&
                                 last->hasGaps == item.hasGaps &&
                                 last->output.has_value() == item.output.has_value() &&
                                 (item.hasGaps || last->time.end == item.time.start);
            if (last != nullptr &&
                item.time.end - last->time.start <= (isAlike ? width_ : width_ / finer)) {
                last->absorb(item);
            } else {
                result.push_back(item);
            }
        }
        return result;
    }

    void settle() {
        std::vector<Item> all;
        all.reserve(size());
        all.insert(all.end(), settled().begin(), settled().end());
        all.insert(all.end(), fresh_.begin(), fresh_.end());
        fresh_.clear();
        if (all.size() > mostMerged + keptWhole) {
            const auto old = std::span(all).first(all.size() - keptWhole);
            std::vector<Item> thinned = merged(old);
            while (thinned.size() > mostMerged) {
                width_ *= 1.5;
                thinned = merged(old);
            }
            thinned.insert(thinned.end(), all.end() - keptWhole, all.end());
            all = std::move(thinned);
        }
        settled_ = std::make_shared<const std::vector<Item>>(std::move(all));
    }

    std::shared_ptr<const std::vector<Item>> settled_;
    std::vector<Item> fresh_;
    double width_ = 1; ///< The most seconds that are merged into one item.
};

} // namespace forerun
