// What Snakemake prints for `--d3dag` and for `--dry-run`. Its `--dag` is read in formats/dot.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isD3dag(const Source& source);
Contents readD3dag(const Source& source, Warnings& warnings);

bool isDryRun(const Source& source);
Contents readDryRun(const Source& source, Warnings& warnings);

} // namespace forerun
