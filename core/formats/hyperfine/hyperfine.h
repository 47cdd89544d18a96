// What hyperfine exports with `--export-json` and `--export-csv`.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

bool isHyperfineJson(const Source& source);
Contents readHyperfineJson(const Source& source, Warnings& warnings);

bool isHyperfineCsv(const Source& source);
Contents readHyperfineCsv(const Source& source, Warnings& warnings);

/// What it prints for people, which lacks the parameters and the single runs.
bool isHyperfineSummary(const Source& source);
[[noreturn]] Contents refuseHyperfineSummary(const Source& source, Warnings& warnings);

} // namespace forerun
