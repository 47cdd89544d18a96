// How fast a part of the system can do an action: Hillston's apparent rate.
#pragma once

#include <limits>

namespace forerun::pepa {

/// A passive rate is above every active one. So where both are on offer, the passive counts alone.
struct ApparentRate {
    double active = 0;
    double passive = 0; ///< The sum of the weights.

    static constexpr ApparentRate unlimited() {
        return {0, std::numeric_limits<double>::infinity()};
    }

    bool isPassive() const { return passive > 0; }
    double amount() const { return isPassive() ? passive : active; }

    void add(double rate, bool isWeight) { (isWeight ? passive : active) += rate; }
    void add(ApparentRate other) { add(other.amount(), other.isPassive()); }
    /// A meeting goes at the pace of its slowest side.
    void limitTo(ApparentRate other) {
        if (isPassive() != other.isPassive() ? isPassive() : other.amount() < amount()) {
            *this = other;
        }
    }
};

} // namespace forerun::pepa
