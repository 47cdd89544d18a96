// Removes the indices of loops from a region, by exact sums and projections. The method is Pugh's,
// of "Counting Solutions to Presburger Formulas": a case for each pair of bounds that can be the
// tightest, and one for each residue of an index that is divided.
#pragma once

#include "core/analysis/counting/region.h"
#include "core/base/cancellation.h"

namespace forerun::analysis {

// All throw `NoClosedForm` if a guard is not affine in an index, and sums also if they have no end.

Region sumOver(const Region& region, const std::string& index);
/// The sum over all its indices.
Region totalOf(const Region& region, const Progress& progress = {});

/// Where the guards of a piece hold for some value of the index. The pieces may overlap.
Region shadowOf(const Region& region, const std::string& index);
/// The same for all its indices.
Region shadowOf(Region region);

/// Whether the piece goes on for ever as the index grows.
bool isEndless(const Piece& piece, const std::string& index);

} // namespace forerun::analysis
