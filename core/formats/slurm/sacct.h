// Records from Slurm's accounting: `sacct` with `--parsable`, in fixed columns, or with `--json`.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/table.h"

namespace forerun {

bool isSacct(const Source& source);
Contents readSacct(const Source& source, Warnings& warnings);

/// The fields of a log without a header, if this row has a well-known layout. Otherwise empty.
std::vector<std::string> sacctHeaderFor(const TableRow& row);

} // namespace forerun
