// The records in the log of a real run, joined with the files that it names.
#pragma once

#include "core/formats/imported/text_scan.h"
#include "core/formats/text/source.h"
#include "core/records/record.h"

#include <memory>

namespace forerun::snakemake {

/// Null if no job has ended, as in a dry run. `lines` are those of `source`.
std::shared_ptr<const RecordSet>
recordsOfRun(const Source& source, const std::vector<NumberedLine>& lines, Warnings& warnings);

} // namespace forerun::snakemake
