// All the record files below a folder, as one set.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

namespace forerun {

/// Records with equal keys are merged. Other files are passed over with one warning. Throws
/// `InputError` if none holds records.
Contents readRecordFolder(const std::filesystem::path& folder, Warnings& warnings,
                          const Progress& progress = {}, const TableHints& hints = {});

} // namespace forerun
