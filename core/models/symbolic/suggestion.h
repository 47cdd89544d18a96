// Finds a short formula for what was measured, in the names that the program has declared.
#pragma once

#include "core/math/expression.h"

namespace forerun::symbolic {

struct Sighting {
    Scope parameters;
    double value = 0;
    double slack = 0; ///< How far a formula may be from it.
};

/// A multiple of `asserted`, that plus one term, or one or two other terms. It prefers the names of
/// `asserted` and round numbers, and never has as many free numbers as there are points, except to
/// scale `asserted`.
std::optional<Expression> suggestFormula(const Expression& asserted,
                                         const std::vector<std::string>& names,
                                         const std::vector<Sighting>& sightings);

} // namespace forerun::symbolic
