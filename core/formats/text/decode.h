// Turns the bytes of a file, however it was saved, into plain UTF-8 with `\n` line ends.
#pragma once

#include <string>

namespace forerun {

/// Reads UTF-8, UTF-16 and Latin-1, and drops a byte-order mark and terminal colour codes. Throws
/// `InputError` for a file that is empty or is not text.
std::string decodeText(std::string bytes, const std::string& file);

} // namespace forerun
