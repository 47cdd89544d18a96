// The parts of a compiled model that are the same for every model. `@` stands for its name.
#pragma once

#include <string_view>

namespace forerun {

/// Prices, and the playing of templates. It follows core/models/layered/exchange.cpp step by step.
std::string_view compiledEngine();
/// The public functions, and the command.
std::string_view compiledEnding();

} // namespace forerun
