// Laws written out in the formula language, and their likeliest forms.
#pragma once

#include "core/models/scaling/law.h"

namespace forerun::scaling {

/// A coefficient's size, with as many digits as the candidate needs.
std::string coefficientText(const Candidate& candidate, const Term& term);

/// "2 + 0.5 * n * log2(n) / cores"
std::string formulaOf(const Candidate& candidate, const std::vector<Axis>& axes);
/// That of the most probable candidate, or "if(n < 6, ..., ...)" where the regime changes.
std::string formulaOf(const Law& law);

/// What it rests on, and any caveat: "a fit to 15 runs, 2 of them cut short".
std::string basisOf(const Law& law);

} // namespace forerun::scaling
