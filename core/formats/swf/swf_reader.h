// The Standard Workload Format of the Parallel Workloads Archive: a line for each job of a batch
// system, with -1 for what is unknown.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isSwf(const Source& source);
Contents readSwf(const Source& source, Warnings& warnings);

} // namespace forerun
