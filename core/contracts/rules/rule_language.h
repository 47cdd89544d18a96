// The rule language of Autopilot's decision procedures, as Aydt, Reed, Mendes and Vraalsen show it
// in "Performance Modeling and Contracts", translated to FLL.
#pragma once

#include "core/contracts/rules/rule_base.h"

namespace forerun {

/// The FLL has names of its own, since a user's `very` or `is` would be keywords there. Its
/// variables and terms are in the order of these.
struct TranslatedRules {
    std::string fll;
    std::vector<FuzzyVariable> inputs;
    std::vector<FuzzyVariable> outputs; ///< The variables that a rule assigns to.
};

/// Throws `InputError`.
TranslatedRules translateRules(std::string_view text, const std::string& file);

} // namespace forerun
