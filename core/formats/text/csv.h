// Rows of comma-separated values that a spreadsheet shows as they are.
#pragma once

#include <string>
#include <vector>

namespace forerun {

/// A user's text as a cell. What a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvText(std::string_view text);
/// Cells that are numbers or come from `csvText`, with the line end.
std::string csvRow(const std::vector<std::string>& cells);

} // namespace forerun
