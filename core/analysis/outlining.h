// Turns the counts of a walk into an outline. The program's own claims are the exact totals; those
// of a block inside are means for one call, since a claim cannot depend on a loop's index.
#pragma once

#include "core/analysis/flow/tally.h"

namespace forerun::analysis {

/// Takes the values of `findings.unknowns` as they are filled, and keeps only the unknowns that the
/// outline uses. One that is unfilled becomes an input, unless only loads and stores depend on it:
/// then those are left unknown, with a warning.
demand::Outline outlineOf(Findings& findings);

} // namespace forerun::analysis
