// Gives each column of a table its role, from the user's hints, its heading and its cells.
#pragma once

#include "core/formats/table/column_roles.h"
#include "core/formats/text/cell_values.h"
#include "core/formats/text/table.h"

namespace forerun {

struct ColumnUse {
    Role role = Role::Other;
    /// Of its bare numbers. Empty for seconds, bytes or a plain number.
    std::string unit;
    bool numeric = false;
};

struct ColumnMapping {
    std::vector<ColumnUse> columns;
    SizeBase sizes = SizeBase::Decimal;

    /// The first column with this role.
    std::optional<std::size_t> find(Role role) const;
    /// What a bare number in the column is worth, in seconds or bytes.
    double worth(std::optional<std::size_t> column) const;
};

/// In Nextflow's, times are milliseconds, `time` and `memory` are requests, and a KB is 1024 bytes.
enum class Dialect : std::uint8_t { Plain, Nextflow };

/// Nextflow's, if the table has borrowed its headings.
Dialect dialectOf(const Table& table);
/// Several columns have the role of time if they are repeats. Throws `InputError` for a bad hint.
ColumnMapping mapColumns(const Table& table, Dialect dialect, Warnings& warnings);
/// The column that a hint means. Throws `InputError`.
std::size_t hintedColumn(const Table& table, const ColumnHint& hint);

} // namespace forerun
