#include "core/formats/text/table.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

std::vector<Heading> headingsFor(const TableLayout& layout, const Source& source) {
    std::vector<std::string> texts = source.hints().header;
    if (texts.empty()) {
        texts = layout.first.cells;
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

// `written` counts the header's cells with the empty ones at its end, which every row repeats.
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

bool isFooter(const TableRow& row, const Table& table) {
    constexpr auto summaries = std::to_array<std::string_view>(
        {"total", "totals", "grandtotal", "sum", "summe", "average", "mean"});
    const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
    const auto first = std::ranges::find_if(row.cells, isFilled);
    if (row.filled() == 1) {
        return !parseNumber(*first) &&
               (row.cells.size() == 1 || first->find(' ') != std::string::npos);
    }
    // A job may be called "sum" too, but then its row is as full as the others.
    const std::string word = headingOf(*first).key;
    const auto column = static_cast<std::size_t>(first - row.cells.begin());
    const TableRow& usual = table.rows.front();
    return std::ranges::find(summaries, word) != summaries.end() &&
           (row.filled() < usual.filled() || parseNumber(usual.cell(column)) ||
            word.find("total") != std::string::npos);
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
    return row.filled() == 0 || row.line < layout.first.line ||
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
    const bool ownHeader = layout->headed && table.hints.header.empty();
    const std::size_t written = ownHeader ? layout->first.cells.size() : table.headings.size();
    const auto freeText = shape.freeText.empty() ? std::nullopt : table.find(shape.freeText);
    for (RowScanner scanner(text, table.separator); !scanner.atEnd();) {
        source.progress().advance(text.size() - scanner.bytesLeft(), text.size());
        TableRow row = scanner.next();
        if (holdsNoData(row, *layout)) {
            continue;
        }
        while (shape.wraps && freeText && row.cells.size() < written && !scanner.atEnd()) {
            continueRow(row, scanner.next());
        }
        if (!ownHeader && row.cells.size() > written && row.cells.back().empty() &&
            layout->first.cells.size() > written) {
            row.cells.pop_back(); // A separator that closes every row.
        }
        fitRow(row, table, written, freeText);
        table.rows.push_back(std::move(row));
    }
    dropEnding(table, source, warnings);
    return table;
}

} // namespace forerun
