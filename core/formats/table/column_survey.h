// What the heading and the cells of one column say about it.
#pragma once

#include "core/formats/table/column_roles.h"
#include "core/formats/text/table.h"

namespace forerun {

/// A heading without its unit: "max_rss_kib" and "Max RSS [KiB]" are both "maxrss" in KiB.
struct Topic {
    std::string key;
    std::string lastWord;
    std::string unit;
};

Topic topicOf(const Table& table, std::size_t column);

/// Whether at least half of the column's first known cells are of this type.
bool mostlyHolds(const Table& table, std::size_t column, CellType type);
/// Whether all of its known cells are amounts. Warns if only a few are not.
bool holdsAmounts(const Table& table, std::size_t column, Warnings& warnings);

} // namespace forerun
