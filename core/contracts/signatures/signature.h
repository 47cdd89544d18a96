// An application's signature: its strides in clusters, each with the rates that it should show.
// After Aydt, Reed, Mendes and Vraalsen, "Performance Modeling and Contracts".
#pragma once

#include "core/contracts/signatures/stride.h"

#include <span>
#include <vector>

namespace forerun {

/// The distances of the radii at two and at four standard deviations.
inline constexpr double innerRadius = 0.3;
inline constexpr double outerRadius = 0.6;

/// Strides that demand the same and go at the same pace, such as those of a master or its workers.
struct Behaviour {
    std::string phase;
    ComputeUnit unit = ComputeUnit::CpuSeconds;
    Traits demand; ///< Of one step.
    StepTime step;
    Traits scatter;         ///< Of the rates: their standard deviation over their mean.
    std::vector<int> ranks; ///< Those that have shown it, in order.

    Traits centroid() const { return demand.over(step.seconds); }
    /// Whether it does enough of that to be held to it.
    bool uses(Trait trait) const;
    /// Zero along a trait that it does not use. However steady it was, going less than 1.5 times
    /// slower stays within three of these.
    Traits deviation() const;

    bool demandsLike(const Stride& stride) const;
    /// How far those rates fall short of the centroid. Going faster breaks no contract.
    double distanceOf(const Traits& rates) const;

    bool operator==(const Behaviour&) const = default;
};

struct Signature {
    std::vector<Behaviour> behaviours;

    /// The nearest of those that demand the same. A rank that is known is held to its own, so that
    /// a fast worker under load cannot pass for a slow one. Null if there is none.
    const Behaviour* nearest(const Stride& stride) const;

    bool operator==(const Signature&) const = default;
};

/// Strides that are like no others are left out.
Signature signatureOf(std::span<const Stride> strides);

} // namespace forerun
