// The release number, as set in the top-level CMakeLists.txt.
#pragma once

#include <string_view>

namespace forerun {

std::string_view version();

} // namespace forerun
