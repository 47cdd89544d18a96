// Graphviz's DOT, as Snakemake, Nextflow, daggen, SimGrid and Forerun write it.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isDot(const Source& source);
Contents readDot(const Source& source, Warnings& warnings);
std::string writeDot(const Contents& contents, const std::filesystem::path& target,
                     Warnings& warnings);

} // namespace forerun
