// The Standard Task Graph Set of Tobita and Kasahara: a count, then a row for each task.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isStg(const Source& source);
Contents readStg(const Source& source, Warnings& warnings);

} // namespace forerun
