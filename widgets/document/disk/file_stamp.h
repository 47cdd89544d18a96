// Tells one version of a file from another without reading it.
#pragma once

#include <map>
#include <string>

namespace forerun {

/// Changes when the file is written to or replaced. Empty if there is no such regular file.
using FileStamp = std::string;
/// By absolute path.
using FileStamps = std::map<std::string, FileStamp>;

FileStamp stampOf(const std::string& file);

} // namespace forerun
