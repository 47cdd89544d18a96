#include "core/formats/text/table_rows.h"

#include "core/base/text.h"

#include <algorithm>

namespace forerun {
namespace {

// Also takes off the apostrophe with which `csvText` disarms a formula.
std::string tidyCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        cell = trim(cell);
        cell.remove_prefix(cell.starts_with(noBreakSpace) ? noBreakSpace.size() : 0);
        cell.remove_suffix(cell.ends_with(noBreakSpace) ? noBreakSpace.size() : 0);
    }
    const bool disarmed =
        cell.starts_with('\'') &&
        (trim(cell.substr(1)).find_first_of("=+-@") == 0 || cell.find_first_of("\t\n") == 1);
    return std::string(disarmed ? cell.substr(1) : cell);
}

} // namespace

std::string_view TableRow::cell(std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? cells[*column] : std::string_view();
}

std::size_t TableRow::filled() const {
    return std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); });
}

TableRow RowScanner::next() {
    TableRow row{line_, {}};
    for (bool more = true; more;) {
        const auto quoted = takeQuoted();
        row.cells.push_back(tidyCell(quoted ? *quoted : takePlain()));
        more = rest_.starts_with(separator_);
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
    }
    ++line_;
    return row;
}

std::size_t RowScanner::afterPadding(std::size_t at) const {
    return std::min(rest_.find_first_not_of(' ', at), rest_.size());
}

// Quotes count only around a whole cell: tools that never quote print `"a b" c` as it is.
std::optional<std::string> RowScanner::takeQuoted() {
    std::size_t at = afterPadding(0);
    if (!rest_.substr(at).starts_with('"')) {
        return std::nullopt;
    }
    std::string cell;
    while (rest_.substr(at).starts_with('"')) {
        const std::size_t close = rest_.find('"', at + 1);
        if (close == std::string_view::npos) {
            return std::nullopt;
        }
        cell += rest_.substr(at + 1, close - at);
        at = close + 1;
    }
    cell.pop_back();
    at = afterPadding(at);
    if (at < rest_.size() && rest_[at] != separator_ && rest_[at] != '\n') {
        return std::nullopt;
    }
    line_ += static_cast<int>(std::ranges::count(cell, '\n'));
    rest_.remove_prefix(at);
    return cell;
}

std::string RowScanner::takePlain() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n') {
        ++end;
    }
    std::string cell(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return cell;
}

} // namespace forerun
