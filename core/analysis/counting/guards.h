// Inequalities over whole numbers: their plainest form, and whether they can hold together.
#pragma once

#include "core/analysis/counting/polynomial.h"

namespace forerun::analysis {

/// Holds where each is zero or more.
using Guards = std::vector<Polynomial>;

/// The guard that holds exactly where this one does not.
Polynomial oppositeOf(const Polynomial& guard);
Guards joined(Guards some, const Guards& more);

/// False only if they certainly cannot. No count relies on a sharp answer, but its length does.
bool mayHold(const Guards& guards);
bool implies(const Guards& guards, const Polynomial& other);

/// Sorted, and without those that the others imply. Nothing if they cannot hold.
std::optional<Guards> plainest(const Guards& guards);

} // namespace forerun::analysis
