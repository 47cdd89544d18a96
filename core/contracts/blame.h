// Tells a rank that is slowed from those that only wait for it.
#pragma once

#include "core/contracts/contract.h"
#include "core/contracts/signatures/stride.h"
#include "core/contracts/usage.h"

#include <span>

namespace forerun {

/// From the surest fault of the rank's own to none.
enum class Delay : std::uint8_t { Contention, Work, Stall, OtherRanks };

/// A rank whose steps take longer than they should.
struct Lag {
    int rank = 0;
    StepTime usual;
    StepTime now;

    double slowdown() const { return now.seconds / usual.seconds; }
    /// Where most of the extra time goes. Contention needs only that share, since the rank's waits
    /// for a core also make it miss its partners.
    Delay delay(double tellingShare = 1.0 / 3) const;
};

/// Names the ranks with the surest fault, of which `lags` must have one. `lately` is what the whole
/// task did, and explains a stall.
Breach diagnoseLags(Clause clause, std::span<const Lag> lags, std::size_t rankCount,
                    const Exertion& lately);

/// "rank 3", "ranks 0, 2 and 5", "ranks 0, 1, 2 and 61 more"
std::string describeRanks(std::span<const int> ranks);

} // namespace forerun
