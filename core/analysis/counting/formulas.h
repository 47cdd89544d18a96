// Writes counts in the formula language, as briefly as they can be without losing exactness.
#pragma once

#include "core/analysis/counting/integer.h"

namespace forerun::analysis {

/// The same count wherever the `facts` hold and the inputs that it adds to `assumed` are not
/// negative. Most counts are then one polynomial.
Region tidied(const Region& count, const Guards& facts, Assumed& assumed);

// None of these takes anything that has an index.

/// All is divided once, at the end, so that whole values come out whole.
Expression formulaOf(const Polynomial& polynomial);
Expression formulaOf(const Region& count);
/// `count` for each of `passes`. It must be zero wherever they are.
Expression meanOf(const Region& count, const Region& passes);
/// That not all of the guards hold.
Expression denialOf(const Guards& guards);

} // namespace forerun::analysis
