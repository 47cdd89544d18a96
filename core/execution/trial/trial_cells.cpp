#include "core/execution/trial/trial_cells.h"

#include "core/base/text.h"
#include "core/formats/text/csv.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <cmath>

namespace forerun {

std::string textCell(std::string_view text) {
    return parseNumber(text) ? printable(text) : csvText(printable(text));
}

std::string amountCell(std::optional<double> amount, int decimals) {
    return amount ? fmt::format("{:.{}f}", *amount, decimals) : "";
}

std::string timeStampOf(double unixTime) {
    const long long milliseconds = std::llround(unixTime * 1000);
    return fmt::format("{:%FT%T}.{:03}Z",
                       fmt::gmtime(static_cast<std::time_t>(milliseconds / 1000)),
                       milliseconds % 1000);
}

} // namespace forerun
