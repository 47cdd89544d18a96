// The one recording of this process, from the program's start to its end. Any thread may call
// these, and none of them throws or changes `errno`.
#pragma once

#include "core/instrument/assertions/annotation.h"

namespace forerun::ma {

void declare(const Annotation& call);
void start(const Annotation& call);
void end(const Annotation& call);
void count(long long iterations, bool isStep);

} // namespace forerun::ma
