// What a user says about a table that its content leaves open.
#pragma once

#include <string>
#include <vector>

namespace forerun {

struct TableHints {
    /// The headings of a table that has none.
    std::vector<std::string> header;

    bool operator==(const TableHints&) const = default;
};

} // namespace forerun
