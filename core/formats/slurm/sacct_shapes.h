// Brings each shape of sacct's output into one table, with a row for each job and each step.
#pragma once

#include "core/formats/text/table.h"

namespace forerun::slurm {

bool isParsableSacct(const Source& source);
Table parsableSacctTable(const Source& source, Warnings& warnings);

bool isFixedWidthSacct(const Source& source);
Table fixedWidthSacctTable(const Source& source);

bool isJsonSacct(const Source& source);
Table jsonSacctTable(const Source& source);

} // namespace forerun::slurm
