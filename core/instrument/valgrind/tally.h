// The tool's other job: it only adds up flops, loads and stores, for the annotation library to
// read.
#pragma once

#include "core/instrument/valgrind/valgrind.h"

namespace forerun::ma {

/// While the tool introduces itself.
void offerTally();
void startTally();
IRSB* withTally(IRSB& block);

} // namespace forerun::ma
