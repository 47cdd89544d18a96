// Finds a table's separator and header from the first lines of a text.
#pragma once

#include "core/formats/text/table_rows.h"

namespace forerun {

struct Heading {
    std::string text; ///< As written.
    /// For comparing: "Peak RSS (MB)" and "peak_rss" are both "peakrss".
    std::string key;
    std::string unit; ///< What stood in brackets at its end.
};

Heading headingOf(std::string_view text);

struct TableLayout {
    char separator = ',';
    /// The header, or the first row of a table that has none.
    TableRow first;
    bool headed = false;
};

/// The layout whose header has all these headings.
std::optional<TableLayout> layoutWith(std::string_view text,
                                      const std::vector<std::string>& headings);
/// Nothing unless most of the first lines fall into the same number of columns, at least two.
std::optional<TableLayout> guessLayout(std::string_view text);

} // namespace forerun
