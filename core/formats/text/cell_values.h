// Numbers, times, sizes and dates as they stand in one cell of a table.
#pragma once

#include "core/base/units.h"
#include "core/formats/text/table_hints.h"

namespace forerun {

/// Whether "kB" and "MB" are powers of 1000 or, as many tools mean them, of 1024. "KiB" and a bare
/// "K" are always the latter.
enum class SizeBase : std::uint8_t { Decimal, Binary };

/// Empty, "-", "NA", "null" and their like.
bool isUnknownCell(std::string_view cell);

/// "1.5", "1 234,5" or "12%", which is 12. `mark` only decides a number such as "1,234".
std::optional<double> cellNumber(std::string_view cell, DecimalMark mark);
/// The same, or with units: "1.5 GB", "1h 2m 3s", "2:03.5" (minutes), "1-02:03:04".
std::optional<Quantity> cellAmount(std::string_view cell, DecimalMark mark,
                                   SizeBase base = SizeBase::Decimal);
/// The decimal mark that the number at the start of a cell proves to be in use.
std::optional<DecimalMark> markShownBy(std::string_view cell);
/// What one `symbol` is worth, in any letter case. "m" is minutes and "M" is mebibytes.
std::optional<Quantity> cellUnit(std::string_view symbol, SizeBase base = SizeBase::Decimal);

/// Unix time of "2024-02-01T08:00:00Z", "1 Feb 2024 8:00 AM", "01.02.2024" and their like. `order`
/// only decides a date such as "01/02/2024". A time without a zone is taken as UTC.
std::optional<double> cellDate(std::string_view cell, DateOrder order);

} // namespace forerun
