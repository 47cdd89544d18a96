#include "core/formats/text/table_layout.h"

#include "core/base/text.h"
#include "core/formats/text/cell_values.h"

#include <algorithm>
#include <map>

namespace forerun {
namespace {

// In the order that settles a tie: the earlier ones are rarer inside cells.
constexpr std::string_view tableSeparators = "\t;|,";

// Every file is asked whether it is a table, so only its beginning is looked at.
std::string_view beginningOf(std::string_view text) {
    constexpr std::size_t mostBytes = 32'768;
    return text.size() <= mostBytes ? text : text.substr(0, text.rfind('\n', mostBytes) + 1);
}

std::string_view separatorsToTry(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    return line.size() == 5 && lowerCase(line).starts_with("sep=") ? line.substr(4)
                                                                   : tableSeparators;
}

std::vector<TableRow> firstRows(std::string_view text, char separator) {
    constexpr std::size_t mostRows = 40;
    std::vector<TableRow> rows;
    if (text.find(separator) == std::string_view::npos) {
        return rows;
    }
    for (RowScanner scanner(text, separator); !scanner.atEnd() && rows.size() < mostRows;) {
        TableRow row = scanner.next();
        if (row.filled() > 0 && lowerCase(row.cells.front()) != "sep=") {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

bool holdsHeadings(const TableRow& row, const std::vector<std::string>& headings) {
    return row.cells.size() >= headings.size() &&
           std::ranges::all_of(headings, [&](const std::string& heading) {
               const std::string key = headingOf(heading).key;
               return std::ranges::any_of(
                   row.cells, [&](const std::string& cell) { return headingOf(cell).key == key; });
           });
}

// Headings are words: none is a number, an amount or a date.
bool looksLikeHeader(const TableRow& row) {
    return std::ranges::none_of(row.cells, [](const std::string& cell) {
        const bool wordless = !cell.empty() && std::ranges::none_of(cell, [](char c) {
            return c == '#' || c == '%' || (isNameCharacter(c) && !isDigit(c));
        });
        return wordless || (!cell.empty() && isUnknownCell(cell)) ||
               cellAmount(cell, DecimalMark::Point) || cellDate(cell, DateOrder::DayFirst) ||
               cellDate(cell, DateOrder::MonthFirst);
    });
}

// How many rows have the commonest number of cells, not counting rows of one.
std::size_t rowsInStep(const std::vector<TableRow>& rows) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t most = 0;
    for (const TableRow& row : rows) {
        most = row.filled() < 2 ? most : std::max(most, ++counts[row.cells.size()]);
    }
    return most;
}

// A title may have a comma in it, and so as many cells as the header below.
bool standsAboveHeader(const TableRow& row, const TableRow& next) {
    const auto spaces = std::ranges::count(join(row.cells, ""), ' ');
    const bool sentence = spaces >= (next.line > row.line + 1 ? 1 : 3) && row.filled() <= 3;
    const bool unlikely = sentence || !looksLikeHeader(row);
    return looksLikeHeader(next) && next.filled() + (unlikely ? 1 : 0) > row.filled();
}

bool isComment(const TableRow& row) {
    return row.cells.front().starts_with("# ");
}

// Plotting programs want the header in a comment: "# n, time".
TableLayout withCommentedHeader(TableLayout layout, const std::vector<TableRow>& rows) {
    const auto first = std::ranges::find(rows, layout.first.line, &TableRow::line);
    if (layout.headed || first == rows.begin()) {
        return layout;
    }
    const TableRow& above = *(first - 1);
    const bool fits = above.cells.size() == layout.first.cells.size();
    return fits && isComment(above) && looksLikeHeader(above)
               ? TableLayout{layout.separator, above, true}
               : layout;
}

// Titles and notes above a table fill fewer cells than its rows, or stand above a fuller header.
std::optional<TableLayout> layoutAmong(std::vector<TableRow> rows, char separator) {
    std::erase_if(rows, [](const TableRow& row) { return row.filled() < 2; });
    std::vector<std::size_t> fills(rows.size());
    std::ranges::transform(rows, fills.begin(), &TableRow::filled);
    std::ranges::sort(fills);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool headed = looksLikeHeader(rows[i]);
        const bool aboveHeader = i + 1 < rows.size() && standsAboveHeader(rows[i], rows[i + 1]);
        if (!aboveHeader && rows[i].filled() * 3 >= fills[fills.size() / 2] * 2) {
            return TableLayout{separator, rows[i], headed};
        }
    }
    return std::nullopt;
}

} // namespace

Heading headingOf(std::string_view text) {
    Heading heading{std::string(text), {}, {}};
    const std::size_t open = text.find_last_of("([");
    if ((text.ends_with(')') || text.ends_with(']')) && open != std::string_view::npos &&
        open > 0) {
        heading.unit = trim(text.substr(open + 1, text.size() - open - 2));
        text = text.substr(0, open);
    }
    for (const char c : lowerCase(text)) {
        if (c == '%' || (isNameCharacter(c) && c != '_')) {
            heading.key += c;
        }
    }
    return heading;
}

std::optional<TableLayout> layoutWith(std::string_view text,
                                      const std::vector<std::string>& headings) {
    text = beginningOf(text);
    for (const char separator : separatorsToTry(text)) {
        for (TableRow& row : firstRows(text, separator)) {
            if (row.filled() >= 2 && holdsHeadings(row, headings)) {
                return TableLayout{separator, std::move(row), true};
            }
        }
    }
    return std::nullopt;
}

std::optional<TableLayout> guessLayout(std::string_view text) {
    text = beginningOf(text);
    std::optional<TableLayout> best;
    std::size_t bestCount = 0;
    for (const char separator : separatorsToTry(text)) {
        const std::vector<TableRow> all = firstRows(text, separator);
        std::vector<TableRow> rows = all;
        std::erase_if(rows, isComment);
        const std::size_t count = rowsInStep(rows);
        if (count > bestCount && count * 3 > rows.size()) {
            best = layoutAmong(std::move(rows), separator);
            best = best ? std::optional(withCommentedHeader(*best, all)) : std::nullopt;
            bestCount = count;
        }
    }
    return best;
}

} // namespace forerun
