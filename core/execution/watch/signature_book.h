// Signatures from earlier runs: how they are learned, stored and chosen for a task.
#pragma once

#include "core/contracts/signatures/projection.h"
#include "core/execution/run/run.h"

namespace forerun {

/// Of one kind of task, on the cluster where it was measured.
struct KindSignature {
    std::string kind;
    Capabilities measuredOn;
    Signature signature;

    bool operator==(const KindSignature&) const = default;
};

using SignatureBook = std::vector<KindSignature>;

Capabilities capabilitiesOf(const Pool& pool, ClusterId cluster);

/// From the attempts that reported through a sensor, without those that failed or were slowed.
SignatureBook learnSignatures(std::span<const Run> runs, const Progress& progress = {});

/// The one that was measured on that cluster, or else another's projected to it.
std::optional<Signature> signatureFor(const SignatureBook& book, std::string_view kind,
                                      const Capabilities& target);

} // namespace forerun
