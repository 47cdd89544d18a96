// Formulas as rich text, set as in print.
#pragma once

#include "core/math/expression.h"
#include <QString>

namespace forerun {

QString typeset(const Expression& formula);

} // namespace forerun
