#include "core/records/queues/wait_history.h"

#include <boost/math/distributions/binomial.hpp>

#include <algorithm>
#include <cmath>

namespace forerun {

std::size_t rankOfBound(std::size_t count) {
    constexpr double level = 0.95;
    const boost::math::binomial below(static_cast<double>(count), level);
    return static_cast<std::size_t>(boost::math::quantile(below, level));
}

void WaitHistory::add(double wait) {
    constexpr int missesOfChange = 3;
    const auto before = bound();
    missesInRow_ = before && wait > *before ? missesInRow_ + 1 : 0;
    inOrder_.push_back(wait);
    sorted_.insert(std::ranges::upper_bound(sorted_, wait), wait);
    const bool hasChanged = missesInRow_ == missesOfChange;
    while (size() > (hasChanged ? fewestWaits : mostWaitsKept)) {
        forgetOldest();
    }
    missesInRow_ %= missesOfChange;
}

void WaitHistory::forgetOldest() {
    sorted_.erase(std::ranges::upper_bound(sorted_, inOrder_.front()) - 1);
    inOrder_.pop_front();
}

std::optional<double> WaitHistory::bound() const {
    static const std::vector<std::size_t> ranks = [] {
        std::vector<std::size_t> all(mostWaitsKept + 1);
        for (std::size_t count = fewestWaits; count < all.size(); ++count) {
            all[count] = rankOfBound(count);
        }
        return all;
    }();
    return size() < fewestWaits ? std::nullopt : std::optional(sorted_[ranks[size()]]);
}

double WaitHistory::boundOr(double wider) const {
    if (sorted_.empty()) {
        return wider;
    }
    return bound().value_or(
        std::lerp(wider, sorted_.back(), static_cast<double>(size()) / fewestWaits));
}

} // namespace forerun
