// Carries a signature from the machine that it was measured on to another.
#pragma once

#include "core/contracts/signatures/signature.h"

namespace forerun {

/// What a cluster supplies.
struct Capabilities {
    std::string cluster;
    double speed = 1; ///< This and `bandwidth` are the peak rates that its pool declares.
    std::optional<double> bandwidth;
    std::optional<double> cpuRate; ///< This and `diskRate` are from its benchmark.
    std::optional<double> diskRate;

    bool operator==(const Capabilities&) const = default;
};

/// On the same cluster, the earlier runs are the prediction. Elsewhere, the time spent computing,
/// in MPI and on files is each scaled by one figure of merit: a benchmark's if both have one, and
/// else the peak rate. That is a guess, so the radii grow with the change.
Signature projected(Signature signature, const Capabilities& from, const Capabilities& to);

} // namespace forerun
