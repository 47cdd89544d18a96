// A model as plain formulas, for other tools to evaluate or to typeset.
#pragma once

#include "core/math/expression.h"
#include "core/workflow/time_law.h"

namespace forerun {

enum class Readership : std::uint8_t {
    Programs, ///< It gives the model's own numbers, however long that makes it.
    People,
};

/// A formula may use the inputs, and the steps and results before it.
struct Equations {
    std::string description; ///< A sentence on what the results are.
    std::vector<std::string> inputs;
    Scope defaults; ///< For the inputs that may be left out.
    std::vector<NamedFormula> steps;
    std::vector<NamedFormula> results;
};

} // namespace forerun
