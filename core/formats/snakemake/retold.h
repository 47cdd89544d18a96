// A log, the metadata and the statistics tell of the same attempts, with no id in common.
#pragma once

#include "core/records/record.h"

namespace forerun::snakemake {

/// Keeps one account of each attempt, by its output file and start: the log's, or else the
/// metadata's. Puts logs first, so that their names win over those guessed from a benchmark's path.
void dropRetoldAttempts(std::vector<RecordSet>& sets);

} // namespace forerun::snakemake
