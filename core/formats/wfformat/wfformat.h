// WfFormat, the JSON of the WfCommons project: versions 1.0 to 1.5 are read, and 1.5 is written.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isWfFormat(const Source& source);
Contents readWfFormat(const Source& source, Warnings& warnings);
std::string writeWfFormat(const Contents& contents, const std::filesystem::path& target,
                          Warnings& warnings);

} // namespace forerun
