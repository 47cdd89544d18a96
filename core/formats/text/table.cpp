#include "core/formats/text/table.h"

#include "core/base/text.h"
#include "core/formats/text/cell_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

std::vector<Heading> headingsFor(const TableLayout& layout, const Source& source) {
    std::vector<std::string> texts = source.hints().header;
    if (texts.empty()) {
        texts = layout.first.cells;
        if (texts.front().starts_with('#') && texts.front().size() > 1) {
            texts.front() = std::string(trim(texts.front().substr(1)));
        }
        for (std::size_t i = 0; i < texts.size() && !layout.headed; ++i) {
            texts[i] = fmt::format("column{}", i + 1);
        }
        while (texts.back().empty()) {
            texts.pop_back();
        }
    } else if (texts.size() > layout.first.cells.size()) {
        throw InputError({source.file(), layout.first.line},
                         fmt::format("--header names {}, but this row has {}",
                                     counted(texts.size(), "column"), layout.first.cells.size()),
                         "give one heading for each column");
    }
    std::vector<Heading> headings(texts.size());
    std::ranges::transform(texts, headings.begin(), headingOf);
    return headings;
}

void continueRow(TableRow& row, const TableRow& rest) {
    row.cells.back() += '\n' + rest.cells.front();
    row.cells.insert(row.cells.end(), rest.cells.begin() + 1, rest.cells.end());
}

// With the empty cell after a separator that closes every row.
std::size_t cellsOfWholeRow(const Table& table, const TableLayout& layout) {
    const std::vector<std::string>& first = layout.first.cells;
    if (table.hints.header.empty()) {
        return first.size();
    }
    const bool closed = first.size() > table.headings.size() && first.back().empty();
    return table.headings.size() + (closed ? 1 : 0);
}

void fitRow(TableRow& row, const Table& table, std::size_t written,
            std::optional<std::size_t> freeText) {
    std::vector<std::string>& cells = row.cells;
    if (freeText && cells.size() > written) {
        const auto first = cells.begin() + static_cast<std::ptrdiff_t>(*freeText);
        const auto last = first + static_cast<std::ptrdiff_t>(cells.size() - written) + 1;
        *first = join({first, last}, {&table.separator, 1});
        cells.erase(first + 1, last);
    }
    while (cells.size() > table.headings.size() && cells.back().empty()) {
        cells.pop_back();
    }
    if (cells.size() > std::max(written, table.headings.size())) {
        throw InputError({table.file, row.line},
                         fmt::format("this row has {} for {}", counted(cells.size(), "cell"),
                                     counted(table.headings.size(), "heading")),
                         fmt::format("put quotes around a cell that holds {}, or name every column",
                                     inQuotes({&table.separator, 1})));
    }
}

const std::string& firstFilled(const TableRow& row) {
    return *std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
}

// A title or a remark between or below the rows.
bool isRemark(const TableRow& row) {
    return row.filled() == 1 && !cellAmount(firstFilled(row), DecimalMark::Point) &&
           (row.cells.size() == 1 || firstFilled(row).find(' ') != std::string::npos);
}

// Some programs print the units in a row of their own, under the header.
bool takeUnits(Table& table, const TableRow& row) {
    const auto unitIn = [](const std::string& cell) {
        return cell.find_first_of("([") == 0 ? headingOf("_" + cell).unit : cell;
    };
    const bool onlyUnits = std::ranges::all_of(row.cells, [&](const std::string& cell) {
        return isUnknownCell(unitIn(cell)) || unitIn(cell) == "%" || cellUnit(unitIn(cell));
    });
    for (std::size_t i = 0; onlyUnits && i < std::min(row.cells.size(), table.headings.size());
         ++i) {
        if (const std::string unit = unitIn(row.cells[i]); !isUnknownCell(unit)) {
            table.headings[i].unit = unit;
        }
    }
    return onlyUnits;
}

bool isFooter(const TableRow& row, const Table& table) {
    constexpr auto summaries = std::to_array<std::string_view>(
        {"total", "totals", "grandtotal", "sum", "summe", "average", "mean"});
    const std::string& first = firstFilled(row);
    const std::string word = headingOf(first).key;
    if (std::ranges::find(summaries, word) == summaries.end()) {
        return false;
    }
    // A job may be called "sum" too, but then it has words wherever the others have, and only
    // there.
    const auto isWords = [](std::string_view cell) {
        return !isUnknownCell(cell) && !cellAmount(cell, DecimalMark::Point);
    };
    const TableRow& usual = table.rows.front();
    for (std::size_t column = 0; column < usual.cells.size(); ++column) {
        if (isWords(usual.cell(column)) != isWords(row.cell(column))) {
            return true;
        }
    }
    return word.find("total") != std::string::npos;
}

void dropEnding(Table& table, const Source& source, Warnings& warnings) {
    while (table.rows.size() > 1 && isFooter(table.rows.back(), table)) {
        warnings.push_back(warning({table.file, table.rows.back().line},
                                   "this row is taken as a footer and left out",
                                   "if it is a measurement, move it above the others"));
        table.rows.pop_back();
    }
    if (table.rows.empty() || source.text().ends_with('\n')) {
        return;
    }
    const std::size_t usual =
        table.rows.size() > 1 ? table.rows.front().cells.size() : table.headings.size();
    if (table.rows.back().cells.size() < usual) {
        warnings.push_back(warning({table.file, table.rows.back().line},
                                   "the last row is cut off and left out",
                                   "read the file again when it is complete"));
        table.rows.pop_back();
    }
}

bool holdsNoData(const TableRow& row, const TableLayout& layout) {
    const auto isRule = [](const std::string& cell) {
        return cell.find_first_not_of("-:=") == std::string::npos;
    };
    return std::ranges::all_of(row.cells, isRule) || row.line < layout.first.line ||
           (layout.headed && row.cells == layout.first.cells) ||
           (row.cells.front().starts_with('#') && row.cells.size() < layout.first.cells.size());
}

} // namespace

std::optional<std::size_t> Table::find(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
        auto found = std::ranges::find(headings, name, &Heading::text);
        if (const std::string key = headingOf(name).key; found == headings.end() && !key.empty()) {
            found = std::ranges::find(headings, key, &Heading::key);
        }
        if (found != headings.end()) {
            return found - headings.begin();
        }
    }
    return std::nullopt;
}

bool hasColumns(const Source& source, const std::vector<std::string>& headings) {
    if (source.isJson()) {
        return false;
    }
    if (source.hints().header.empty()) {
        return layoutWith(source.text(), headings).has_value();
    }
    Table given;
    for (const std::string& text : source.hints().header) {
        given.headings.push_back(headingOf(text));
    }
    return std::ranges::all_of(
               headings, [&](const std::string& name) { return given.find(name).has_value(); }) &&
           guessLayout(source.text());
}

Table readTable(const Source& source, Warnings& warnings, const TableShape& shape) {
    const std::string& text = source.text();
    auto layout = shape.headings.empty() ? std::nullopt : layoutWith(text, shape.headings);
    layout = layout ? layout : guessLayout(text);
    if (!layout) {
        throw InputError({source.file(), 1}, "this is not a table",
                         "separate its columns with commas, semicolons, tabs or '|'");
    }
    Table table{source.file(),
                layout->separator,
                layout->headed ? layout->first.line : 0,
                headingsFor(*layout, source),
                {},
                source.hints()};
    const std::size_t written = cellsOfWholeRow(table, *layout);
    const auto freeText = shape.freeText.empty() ? std::nullopt : table.find(shape.freeText);
    for (RowScanner scanner(text, table.separator); !scanner.atEnd();) {
        source.progress().advance(text.size() - scanner.bytesLeft(), text.size());
        TableRow row = scanner.next();
        if (holdsNoData(row, *layout) || (table.rows.empty() && takeUnits(table, row))) {
            continue;
        }
        if (isRemark(row)) {
            warnings.push_back(warning({table.file, row.line},
                                       "this line is taken as a remark and left out",
                                       "if it is a measurement, fill in its other cells"));
            continue;
        }
        while (shape.wraps && freeText && row.cells.size() < written && !scanner.atEnd()) {
            continueRow(row, scanner.next());
        }
        fitRow(row, table, written, freeText);
        table.rows.push_back(std::move(row));
    }
    dropEnding(table, source, warnings);
    return table;
}

} // namespace forerun
