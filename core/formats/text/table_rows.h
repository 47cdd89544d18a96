// Splits separated text into rows of cells, with quotes as spreadsheets write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace forerun {

struct TableRow {
    int line = 0;
    /// Without their quotes and the space around them.
    std::vector<std::string> cells;

    /// Empty where the row or the table has no such column.
    std::string_view cell(std::optional<std::size_t> column) const;
    /// How many cells hold something.
    std::size_t filled() const;
};

class RowScanner {
public:
    RowScanner(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    bool atEnd() const { return rest_.empty(); }
    std::size_t bytesLeft() const { return rest_.size(); }
    TableRow next();

private:
    std::optional<std::string> takeQuoted();
    std::string takePlain();
    std::size_t afterPadding(std::size_t at) const;

    std::string_view rest_;
    char separator_;
    int line_ = 1;
};

} // namespace forerun
