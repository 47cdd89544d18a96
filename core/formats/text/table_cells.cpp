#include "core/formats/text/table_cells.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/formats/text/mapping_needed.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace forerun {
namespace {

std::optional<DecimalMark> onlyMark(const std::set<DecimalMark>& marks) {
    return marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;
}

// A column goes by its own cells, or else by those of the whole table.
std::vector<std::optional<DecimalMark>> marksOfColumns(const Table& table) {
    std::vector<std::optional<DecimalMark>> marks(table.headings.size(), table.hints.decimal);
    if (table.hints.decimal) {
        return marks;
    }
    std::vector<std::set<DecimalMark>> shown(marks.size());
    std::set<DecimalMark> anywhere;
    for (const TableRow& row : table.rows) {
        for (std::size_t column = 0; column < std::min(marks.size(), row.cells.size()); ++column) {
            if (const auto mark = markShownBy(row.cells[column])) {
                shown[column].insert(*mark);
                anywhere.insert(*mark);
            }
        }
    }
    for (std::size_t column = 0; column < marks.size(); ++column) {
        marks[column] = onlyMark(shown[column].empty() ? anywhere : shown[column]);
    }
    return marks;
}

std::optional<DateOrder> orderShownBy(const Table& table) {
    for (const TableRow& row : table.rows) {
        for (const std::string& cell : row.cells) {
            const bool dayFirst = cellDate(cell, DateOrder::DayFirst).has_value();
            if (dayFirst != cellDate(cell, DateOrder::MonthFirst).has_value()) {
                return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
            }
        }
    }
    return std::nullopt;
}

} // namespace

TableCells::TableCells(const Table& table, SizeBase base)
    : table_(table), base_(base), marks_(marksOfColumns(table)), order_(table.hints.dates),
      countsDays_(table.headings.size()) {}

std::string TableCells::text(const TableRow& row, Column column) {
    return isUnknownCell(row.cell(column)) ? std::string() : std::string(row.cell(column));
}

std::optional<Quantity> TableCells::quantity(const TableRow& row, Column column) const {
    if (!column || isUnknownCell(row.cell(column))) {
        return std::nullopt;
    }
    const auto value = cellAmount(row.cell(column), markFor(row, *column), base_);
    if (!value || std::abs(value->value) > largestAmount) {
        throw error(row, column, value ? "is too large" : "is not a number",
                    "correct it, or leave the cell empty if the value is unknown");
    }
    return value;
}

std::optional<double> TableCells::number(const TableRow& row, Column column) const {
    const auto value = quantity(row, column);
    if (value && value->dimension != dimension::none) {
        throw error(row, column, "is not a plain number", std::string(howToWrite(dimension::none)));
    }
    return value ? std::optional(value->value) : std::nullopt;
}

std::optional<double> TableCells::seconds(const TableRow& row, Column column, double unit) const {
    return amount(row, column, {unit, dimension::time});
}

std::optional<double> TableCells::bytes(const TableRow& row, Column column, double unit) const {
    const auto size = amount(row, column, {unit, dimension::size});
    return size ? std::optional(std::round(*size)) : std::nullopt;
}

std::optional<double> TableCells::amount(const TableRow& row, Column column, Quantity unit) const {
    const auto value = quantity(row, column);
    if (!column || !value || value->value < 0) {
        return std::nullopt;
    }
    if (value->dimension == unit.dimension) {
        return value->value;
    }
    if (value->dimension != dimension::none) {
        throw error(row, column, fmt::format("is not {}", describe(unit.dimension)),
                    std::string(howToWrite(unit.dimension)));
    }
    const std::string& symbol = table_.headings[*column].unit;
    const bool overruled = std::ranges::any_of(table_.hints.columns, [&](const ColumnHint& hint) {
        return !hint.unit.empty() && table_.find(hint.heading) == column;
    });
    const auto own = symbol.empty() || overruled ? std::nullopt : cellUnit(symbol, base_);
    return value->value * (own && own->dimension == unit.dimension ? own->value : unit.value);
}

std::optional<double> TableCells::date(const TableRow& row, Column column, double unit) const {
    const std::string_view cell = row.cell(column);
    if (!column || isUnknownCell(cell)) {
        return std::nullopt;
    }
    if (cellNumber(cell, DecimalMark::Point)) {
        constexpr double daysFrom1900To1970 = 25'569;
        constexpr double year5000 = 1e11;
        const auto count = seconds(row, column, unit);
        if (count && countsDays(*column)) {
            return std::round((*count - daysFrom1900To1970) * 86'400e3) / 1e3;
        }
        return count && *count > year5000 ? *count / 1e3 : count;
    }
    const auto dayFirst = cellDate(cell, DateOrder::DayFirst);
    const auto monthFirst = cellDate(cell, DateOrder::MonthFirst);
    if (!dayFirst && !monthFirst) {
        throw error(row, column, "is not a date", "write it as 2024-02-01T08:00:00");
    }
    if (!dayFirst || !monthFirst || dayFirst == monthFirst) {
        return dayFirst ? dayFirst : monthFirst;
    }
    return orderFor(row, *column) == DateOrder::DayFirst ? dayFirst : monthFirst;
}

InputError TableCells::error(const TableRow& row, Column column, std::string_view problem,
                             std::string remedy) const {
    return {{table_.file, row.line},
            fmt::format("{} in the column {} {}", inQuotes(row.cell(column)),
                        inQuotes(column ? table_.headings[*column].text : ""), problem),
            std::move(remedy)};
}

DecimalMark TableCells::markFor(const TableRow& row, std::size_t column) const {
    if (const auto mark = marks_[column]) {
        return *mark;
    }
    // Programs write points, and only where commas are decimal do spreadsheets write semicolons.
    const std::string_view cell = row.cell(column);
    if (cell.find_first_of(table_.separator == ';' ? ".," : ",") == std::string_view::npos) {
        return DecimalMark::Point;
    }
    const auto withPoint = cellAmount(cell, DecimalMark::Point);
    const auto withComma = cellAmount(cell, DecimalMark::Comma);
    if (withPoint && withComma && withPoint->value != withComma->value) {
        throw MappingNeeded(
            error(row, column, "may have a decimal mark or a thousands separator",
                  "say which mark is decimal, with --decimal point or --decimal comma")
                .diagnostic());
    }
    return DecimalMark::Point;
}

DateOrder TableCells::orderFor(const TableRow& row, std::size_t column) const {
    order_ = order_ ? order_ : orderShownBy(table_);
    if (!order_) {
        throw MappingNeeded(error(row, column, "may start with the day or with the month",
                                  "say which, with --dates day-first or --dates month-first")
                                .diagnostic());
    }
    return *order_;
}

// A spreadsheet counts this century's days from 36,526 to 73,050.
bool TableCells::countsDays(std::size_t column) const {
    std::optional<bool>& known = countsDays_[column];
    if (!known) {
        known = std::ranges::all_of(table_.rows, [&](const TableRow& row) {
            const auto days = cellNumber(row.cell(column), DecimalMark::Point);
            return !days || (*days >= 36'526 && *days <= 73'050);
        });
    }
    return *known;
}

} // namespace forerun
