// This computer's name and clock.
#pragma once

#include <string>

namespace forerun {

/// Only letters, digits and `-_.`, so that it needs no quoting.
std::string hostName();
double unixTime();

} // namespace forerun
