// Records from the trace file of a Nextflow run, in its readable or its raw form.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isNextflowTrace(const Source& source);
Contents readNextflowTrace(const Source& source, Warnings& warnings);

} // namespace forerun
