// Times, sizes and rates as people write and read them. Inside, they are seconds and bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace forerun {

/// The powers of seconds and bytes in a quantity.
struct Dimension {
    int seconds = 0;
    int bytes = 0;

    bool operator==(const Dimension&) const = default;
};

namespace dimension {
inline constexpr Dimension none{};
inline constexpr Dimension time{.seconds = 1};
inline constexpr Dimension size{.bytes = 1};
inline constexpr Dimension rate{.seconds = -1, .bytes = 1};
} // namespace dimension

struct Quantity {
    double value = 0;
    Dimension dimension;
};

/// What one `symbol` ("min", "GiB", "MB/s") is worth.
std::optional<Quantity> findUnit(std::string_view symbol);
/// "90", "1.5 GiB" or "1h 30min".
std::optional<Quantity> parseQuantity(std::string_view text);
/// The same, if it is a bare number or of the dimension given.
std::optional<double> parseQuantity(std::string_view text, Dimension expected);
/// The shortest text that `parseQuantity` reads back exactly, such as "128GiB".
std::string exactQuantity(double value, Dimension of);

/// "a time", "a size", ...
std::string_view describe(Dimension of);
/// The remedy for a badly written quantity.
std::string_view howToWrite(Dimension of);

// About three significant digits, for people.
std::string formatNumber(double value);
std::string formatPercent(double fraction);
/// Near certainty it rounds down, so that it never claims a confidence that is not reached.
std::string formatChance(double probability);
std::string formatDuration(double seconds);
std::string formatDurationRange(double from, double to);
std::string formatBytes(double bytes);
std::string formatMemory(double bytes);
std::string formatRate(double bytesPerSecond);
std::string formatCoreTime(double coreSeconds);
/// By one of those.
std::string formatOrUnknown(std::optional<double> value, std::string (*format)(double));

} // namespace forerun
