// The bodies of applications and templates.
#pragma once

#include "core/models/layered/objects.h"

namespace forerun::layered {

/// Throws `InputError`, also for a name that is not among `known` or declared on the way.
std::vector<Action> readActions(const std::vector<Statement>& block, std::vector<std::string> known,
                                bool inTemplate);

/// Throws an `InputError` at `place` unless the formula uses only those names.
void requireKnown(const Expression& formula, const std::vector<std::string>& known,
                  const Location& place);
/// Adds a name that is new. Throws `InputError` for any other.
void declareName(std::vector<std::string>& known, const std::string& name, const Location& place);

/// Sees that every call has its object, and puts its arguments in order. Throws `InputError`.
void link(Objects& objects);

} // namespace forerun::layered
