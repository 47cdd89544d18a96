// What a user says about a table that its content leaves open.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace forerun {

enum class DecimalMark : std::uint8_t { Point, Comma };
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };

/// What one column means.
struct ColumnHint {
    std::string role;    ///< "time", "kind", ...
    std::string heading; ///< Or the column's number, from 1.
    std::string unit;    ///< Of its bare numbers. Empty to go by the heading.

    bool operator==(const ColumnHint&) const = default;
};

struct TableHints {
    /// The headings of a table that has none.
    std::vector<std::string> header;
    std::vector<ColumnHint> columns;
    std::optional<DecimalMark> decimal;
    std::optional<DateOrder> dates;

    bool operator==(const TableHints&) const = default;
};

} // namespace forerun
