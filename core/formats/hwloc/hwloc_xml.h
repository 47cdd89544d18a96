// A pool of one node from the XML that hwloc's `lstopo` writes, in versions 1 to 3.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isHwlocXml(const Source& source);
Contents readHwlocXml(const Source& source, Warnings& warnings);

} // namespace forerun
