// Records from any table of separated values, and the preview in which a user maps its columns.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/table/column_mapping.h"
#include "core/formats/text/mapping_needed.h"

namespace forerun {

/// Takes whatever looks like a table, so it is asked after the formats that are particular tables.
bool isRecordTable(const Source& source);
Contents readRecordTable(const Source& source, Warnings& warnings);

struct TablePreview {
    /// Its first rows only.
    Table table;
    /// The roles and units that reading would use, the source's hints included.
    ColumnMapping mapping;
    /// For a table without a header whose layout is a known one.
    std::vector<std::string> suggestedHeader;
};

/// Throws `InputError` for a file that is no table, and for hints that do not fit it.
TablePreview previewTable(const Source& source, std::size_t mostRows = 20);

} // namespace forerun
