#include "core/formats/table/column_survey.h"

#include "core/base/text.h"
#include "core/formats/table/outcomes.h"
#include "core/formats/text/cell_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace forerun {
namespace {

// "peakMemory_MB" is "peak", "Memory" and "MB".
std::vector<std::string> wordsOfHeading(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char c : text) {
        const bool inWord = c == '%' || (isNameCharacter(c) && c != '_');
        const std::string& word = words.back();
        const bool hump = c >= 'A' && c <= 'Z' && word.size() > 2 && word.back() >= 'a';
        if ((!inWord || hump) && !word.empty()) {
            words.emplace_back();
        }
        words.back().append(inWord ? 1 : 0, c);
    }
    if (words.size() > 1 && words.back().empty()) {
        words.pop_back();
    }
    return words;
}

// A single letter is more often an index, and "time_min" beside "time_max" is a minimum.
bool endsInUnit(const Table& table, const std::vector<std::string>& words) {
    const std::string last = lowerCase(words.back());
    if (!cellUnit(last) || (last.size() == 1 && last != "s" && last != "h")) {
        return false;
    }
    return last != "min" || !table.find(join({words.begin(), words.end() - 1}, "") + "max");
}

bool isOfType(std::string_view cell, CellType type) {
    const auto amount = cellAmount(cell, DecimalMark::Point);
    const bool number = amount && amount->dimension == dimension::none;
    switch (type) {
    case CellType::Words:
        return !number;
    case CellType::Number:
        return number;
    case CellType::Time:
        return number || (amount && amount->dimension == dimension::time);
    case CellType::Size:
        return number || (amount && amount->dimension == dimension::size);
    case CellType::Date:
        return number || cellDate(cell, DateOrder::DayFirst) ||
               cellDate(cell, DateOrder::MonthFirst);
    case CellType::Outcome:
        return outcomeOfWord(cell).has_value();
    case CellType::Truth:
        return truthOfWord(cell).has_value();
    case CellType::Any:
        break;
    }
    return true;
}

} // namespace

Topic topicOf(const Table& table, std::size_t column) {
    const Heading& heading = table.headings[column];
    const std::string_view text = heading.text;
    const bool bracketed = !headingOf(text).unit.empty();
    auto words = wordsOfHeading(bracketed ? text.substr(0, text.find_last_of("([")) : text);
    std::string unit;
    const bool namesClock = heading.unit.find(':') != std::string::npos; // "Elapsed (h:mm:ss)"
    if (cellUnit(heading.unit)) {
        unit = heading.unit;
    } else if (bracketed && !namesClock) {
        std::ranges::copy(wordsOfHeading(heading.unit), std::back_inserter(words));
    }
    if (endsInUnit(table, words)) {
        unit = unit.empty() ? words.back() : unit;
        words.resize(std::max<std::size_t>(words.size() - 1, 1));
        if (words.size() > 1 && lowerCase(words.back()) == "in") {
            words.pop_back();
        }
    }
    return {lowerCase(join(words, "")), lowerCase(words.back()), unit};
}

bool mostlyHolds(const Table& table, std::size_t column, CellType type) {
    constexpr std::size_t enough = 200;
    std::size_t known = 0;
    std::size_t fitting = 0;
    for (auto row = table.rows.begin(); row != table.rows.end() && known < enough; ++row) {
        if (const std::string_view cell = row->cell(column); !isUnknownCell(cell)) {
            ++known;
            fitting += isOfType(cell, type) ? 1 : 0;
        }
    }
    return fitting * 2 >= known;
}

bool holdsAmounts(const Table& table, std::size_t column, Warnings& warnings) {
    std::size_t amounts = 0;
    std::size_t others = 0;
    const TableRow* odd = nullptr;
    for (const TableRow& row : table.rows) {
        const std::string_view cell = row.cell(column);
        if (isUnknownCell(cell)) {
            continue;
        }
        if (cellAmount(cell, DecimalMark::Point)) {
            ++amounts;
        } else if (others++ == 0) {
            odd = &row;
        }
    }
    if (odd != nullptr && amounts > others * 2) {
        warnings.push_back(
            warning({table.file, odd->line},
                    fmt::format("{} is not a number, so the column {} is read as text",
                                inQuotes(odd->cell(column)), inQuotes(table.headings[column].text)),
                    "to model with it, correct the cell or leave it empty"));
    }
    return odd == nullptr && amounts > 0;
}

} // namespace forerun
