// Formulas as values in a user's file.
#pragma once

#include "core/base/field.h"
#include "core/math/expression.h"

namespace forerun {

/// Any formula. A syntax error names its column.
Expression readFormula(const Field& field);
/// A formula for a time or a size. Refuses the wrong unit, and a constant that is negative or not
/// finite.
Expression readAmountFormula(const Field& field, Dimension of);

Tree toTree(const Expression& formula);

} // namespace forerun
