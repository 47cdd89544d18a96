#include "core/formats/table/record_table.h"

#include "core/base/text.h"
#include "core/formats/slurm/sacct.h"
#include "core/formats/table/table_records.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

// YAML, XML and programs have commas too, and their own readers explain them better.
bool looksLikeSyntax(std::string_view text, const TableLayout& layout) {
    const std::string& first = layout.first.cells.front();
    if (first.starts_with("- ") || first.ends_with(':') || first.find(": ") != std::string::npos ||
        first.find_first_of("{<=") != std::string::npos) {
        return true;
    }
    std::size_t start = 0;
    for (int line = 1; line < layout.first.line; ++line) {
        start = text.find('\n', start) + 1;
    }
    const bool indented = text.substr(start).starts_with(' ');
    return indented && text.substr(0, start).find(':') != std::string_view::npos;
}

bool isTimeHeading(std::string_view cell) {
    const std::string key = headingOf(cell).key;
    return key == "time" || key == "times" || key == "seconds";
}

// Prose has no cell that is a number, a date or the heading of a time.
bool holdsMeasurements(std::string_view text, const TableLayout& layout) {
    constexpr int rowsToSee = 40;
    for (RowScanner scanner(text, layout.separator); !scanner.atEnd();) {
        const TableRow row = scanner.next();
        const bool measured = std::ranges::any_of(row.cells, [](const std::string& cell) {
            return cellAmount(cell, DecimalMark::Point) || cellDate(cell, DateOrder::DayFirst) ||
                   isTimeHeading(cell);
        });
        if (measured && row.filled() > 1) {
            return true;
        }
        if (row.line > layout.first.line + rowsToSee) {
            break;
        }
    }
    return false;
}

bool lacksHeader(const Table& table) {
    return table.headerLine == 0 && table.hints.header.empty() && !table.rows.empty();
}

[[noreturn]] void askForMapping(const Table& table) {
    const TableRow& row = table.rows.front();
    const std::vector<std::string> known = sacctHeaderFor(row);
    throw MappingNeeded(
        {table.file, row.line},
        fmt::format("the table has no header, so its {} need a mapping (its first row is '{}')",
                    counted(table.headings.size(), "column"),
                    printable(shortened(join(row.cells, {&table.separator, 1}), 160))),
        known.empty()
            ? "name them all with --header a,b,c, or some by number, as in --column time=2:s"
            : fmt::format("it looks like sacct's output for Open XDMoD: add --header {}",
                          join(known, ",")));
}

} // namespace

bool isRecordTable(const Source& source) {
    const auto layout = source.isJson() ? std::nullopt : guessLayout(source.text());
    return layout && !looksLikeSyntax(source.text(), *layout) &&
           holdsMeasurements(source.text(), *layout);
}

Contents readRecordTable(const Source& source, Warnings& warnings) {
    const Table table = readTable(source, warnings);
    if (lacksHeader(table) && table.hints.columns.empty()) {
        askForMapping(table);
    }
    const ColumnMapping mapping = mapColumns(table, dialectOf(table), warnings);
    RecordSet set = recordsOfTable(table, mapping, source.stem(), warnings, source.progress());
    if (!mapping.find(Role::Time) && !(mapping.find(Role::Start) && mapping.find(Role::End))) {
        warnings.push_back(warning({table.file, table.headerLine},
                                   "no column is known to be a run time",
                                   "if one is, name it with --column time=HEADING:UNIT"));
    }
    set.format = "table";
    return {.format = "table", .records = std::make_shared<const RecordSet>(std::move(set))};
}

TablePreview previewTable(const Source& source, std::size_t mostRows) {
    Warnings toldOnReading;
    TablePreview preview{readTable(source, toldOnReading)};
    Table& table = preview.table;
    preview.mapping = mapColumns(table, dialectOf(table), toldOnReading);
    if (lacksHeader(table)) {
        preview.suggestedHeader = sacctHeaderFor(table.rows.front());
    }
    table.rows.resize(std::min(table.rows.size(), mostRows));
    return preview;
}

} // namespace forerun
