// The trace that the annotation library leaves of one rank.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"
#include "core/models/symbolic/trace.h"

namespace forerun {

bool isAssertionTrace(const Source& source);
/// Throws `InputError`.
symbolic::RankTrace readAssertionTrace(const Source& source);
/// One rank says too little, so this only throws an `InputError` that shows the way.
Contents refuseAssertionTrace(const Source& source, Warnings& warnings);

} // namespace forerun
