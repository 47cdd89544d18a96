// How the tables of trials write their cells.
#pragma once

#include <optional>
#include <string>

namespace forerun {

/// Line ends are spelled out, so that a row is whole exactly if its line is.
std::string textCell(std::string_view text);
/// Empty for unknown.
std::string amountCell(std::optional<double> amount, int decimals = 0);
/// ISO 8601 in UTC, to the millisecond.
std::string timeStampOf(double unixTime);

} // namespace forerun
