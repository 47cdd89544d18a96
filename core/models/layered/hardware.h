// Hardware objects in the language.
#pragma once

#include "core/models/layered/objects.h"

namespace forerun::layered {

/// Throws `InputError`.
Hardware readHardware(const Statement& definition);
/// The object for a machine that has a processor.
std::string hardwareText(const Machine& machine);

} // namespace forerun::layered
