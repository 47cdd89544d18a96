// What a text must keep to besides its grammar. Each throws an `InputError`.
#pragma once

#include "core/models/pepa/language/syntax.h"

namespace forerun::pepa {

/// Every process is defined, and does something before it becomes itself again.
void checkProcesses(const Syntax& syntax);

/// `syntax` must have its constants.
Wishes wishesOf(const std::vector<Directive>& directives, const Syntax& syntax);

} // namespace forerun::pepa
