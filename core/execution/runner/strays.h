// Processes of a run that have no keeper to end them, because it was killed.
#pragma once

#include <string_view>

namespace forerun {

/// Kills those on this computer whose mark starts so, and returns once they are gone.
void killStrays(std::string_view markPrefix);

} // namespace forerun
