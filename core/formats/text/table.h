// A table of text, however a tool or a spreadsheet saved it. `TableCells` reads its values.
#pragma once

#include "core/formats/text/source.h"
#include "core/formats/text/table_layout.h"

namespace forerun {

struct Table {
    std::string file;
    char separator = ',';
    int headerLine = 0; ///< 0 where the file has no header.
    std::vector<Heading> headings;
    /// Without titles, empty rows, comments, repeated headers and the footer.
    std::vector<TableRow> rows;
    TableHints hints;

    /// The column with the first of these headings that it has, in any case and spacing.
    std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const;
    std::optional<std::size_t> find(std::string_view name) const { return find({name}); }
};

/// What a format knows about its tables.
struct TableShape {
    /// Headings that tell its header from the rows above it. With none, the header is guessed.
    std::vector<std::string> headings{};
    /// A column in which the tool prints separators without quoting them.
    std::string freeText{};
    /// Whether that column holds line ends too.
    bool wraps = false;
};

/// Whether the file's header, or the one that the user gave, has all these headings. It looks only
/// at the first lines, and never throws.
bool hasColumns(const Source& source, const std::vector<std::string>& headings);

/// A table without a header, in the file or from the user, gets "column1" and so on. Warns of
/// a footer and of a last row that was cut off. Throws `InputError`.
Table readTable(const Source& source, Warnings& warnings, const TableShape& shape = {});

} // namespace forerun
