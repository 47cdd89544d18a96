// What Snakemake prints about a workflow, and what it writes down about a run. Its `--dag` is read
// in formats/dot.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

/// Only Snakemake can tell which jobs a Snakefile leads to, so this says what to open instead.
bool isSnakefile(const Source& source);
Contents refuseSnakefile(const Source& source, Warnings& warnings);

bool isD3dag(const Source& source);
Contents readD3dag(const Source& source, Warnings& warnings);

/// Also the log of a real run, which gives records besides the workflow.
bool isDryRun(const Source& source);
Contents readDryRun(const Source& source, Warnings& warnings);

/// Tab-separated or JSON Lines, plain or extended.
bool isBenchmark(const Source& source);
Contents readBenchmark(const Source& source, Warnings& warnings);

/// A file of `.snakemake/metadata`.
bool isJobMetadata(const Source& source);
Contents readJobMetadata(const Source& source, Warnings& warnings);

/// What `--stats` writes.
bool isRunStats(const Source& source);
Contents readRunStats(const Source& source, Warnings& warnings);

} // namespace forerun
