// Reads the values of a table, settling what one cell leaves open by the others.
#pragma once

#include "core/formats/text/cell_values.h"
#include "core/formats/text/table.h"

namespace forerun {

/// Every value is nothing for an absent column and for a cell such as "-" or "NA". A cell that is
/// something else than was asked for, or is ambiguous, throws `InputError`.
class TableCells {
public:
    using Column = std::optional<std::size_t>;

    /// The table must outlive it.
    explicit TableCells(const Table& table, SizeBase base = SizeBase::Decimal);

    /// Empty where it is unknown.
    static std::string text(const TableRow& row, Column column);
    /// A percentage is its number: "12%" is 12.
    std::optional<double> number(const TableRow& row, Column column) const;
    /// The same, but a cell with a unit gives seconds or bytes.
    std::optional<Quantity> quantity(const TableRow& row, Column column) const;
    // A bare number is worth `unit`, unless the heading has a unit and the user gave none.
    // A negative one is unknown.
    std::optional<double> seconds(const TableRow& row, Column column, double unit = 1) const;
    std::optional<double> bytes(const TableRow& row, Column column, double unit = 1) const;
    /// Unix time. Numbers are seconds or milliseconds since 1970, or a spreadsheet's days.
    std::optional<double> date(const TableRow& row, Column column, double unit = 1) const;

    /// "'x' in the column 'y' `problem`", at the row's line.
    InputError error(const TableRow& row, Column column, std::string_view problem,
                     std::string remedy) const;

private:
    std::optional<double> amount(const TableRow& row, Column column, Quantity unit) const;
    DecimalMark markFor(const TableRow& row, std::size_t column) const;
    DateOrder orderFor(const TableRow& row, std::size_t column) const;
    bool countsDays(std::size_t column) const;

    const Table& table_;
    SizeBase base_;
    std::vector<std::optional<DecimalMark>> marks_; ///< For each column.
    // Few tables need these, so they are worked out when first asked for.
    mutable std::optional<DateOrder> order_;
    mutable std::vector<std::optional<bool>> countsDays_;
};

} // namespace forerun
