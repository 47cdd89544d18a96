// Turns the rows of a table into records, once its columns have their roles.
#pragma once

#include "core/formats/table/column_mapping.h"
#include "core/records/record.h"

namespace forerun {

/// A record for each row, or for each repeat in it. `name` is the set's, and the kind of rows that
/// give none. Throws `InputError`.
RecordSet recordsOfTable(const Table& table, const ColumnMapping& mapping, const std::string& name,
                         Warnings& warnings, const Progress& progress);

} // namespace forerun
