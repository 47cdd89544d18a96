// Finds the kind of a recorded task, so that a thousand tasks show as a handful of kinds.
#pragma once

#include <string>

namespace forerun {

/// The category if there is one, else the program if it is a plain name, else the task's name
/// without its running number.
std::string kindOfRecordedTask(std::string_view category, std::string_view program,
                               std::string_view name);

} // namespace forerun
