// A pool from a SimGrid platform file, in versions 3 and 4. Speed 1 stands for 1 Gflop/s.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isSimGridPlatform(const Source& source);
Contents readSimGridPlatform(const Source& source, Warnings& warnings);

} // namespace forerun
