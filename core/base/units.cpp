#include "core/base/units.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace forerun {
namespace {

struct Unit {
    std::string_view symbol;
    double factor;
};

constexpr double kibi = 1024;
constexpr auto timeUnits = std::to_array<Unit>(
    {{"ns", 1e-9}, {"µs", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"min", 60}, {"h", 3600}, {"d", 86400}});
constexpr auto decimalUnits = std::to_array<Unit>(
    {{"B", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}, {"TB", 1e12}, {"PB", 1e15}});
constexpr auto binaryUnits = std::to_array<Unit>(
    {{"B", 1}, {"KiB", kibi}, {"MiB", 0x1p20}, {"GiB", 0x1p30}, {"TiB", 0x1p40}, {"PiB", 0x1p50}});

// Other spellings that mean one thing only. "m", "G" and "Gb" do not, and are refused.
constexpr auto timeSpellings = std::to_array<Unit>({{"us", 1e-6},
                                                    {"sec", 1},
                                                    {"second", 1},
                                                    {"seconds", 1},
                                                    {"minute", 60},
                                                    {"minutes", 60},
                                                    {"hour", 3600},
                                                    {"hours", 3600},
                                                    {"day", 86400},
                                                    {"days", 86400}});
constexpr auto sizeSpellings = std::to_array<Unit>(
    {{"KB", 1e3}, {"kiB", kibi}, {"bit", 0.125}, {"kbit", 125}, {"Mbit", 125e3}, {"Gbit", 125e6}});

std::optional<double> factorOf(std::string_view symbol,
                               std::initializer_list<std::span<const Unit>> tables) {
    for (const auto table : tables) {
        for (const Unit& unit : table) {
            if (unit.symbol == symbol) {
                return unit.factor;
            }
        }
    }
    return std::nullopt;
}

// Reads one number and its unit off the front of `text`.
std::optional<Quantity> takeQuantity(std::string_view& text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc()) {
        return std::nullopt;
    }
    text = trim({end, text.end()});
    const std::string_view symbol = text.substr(0, text.find_first_of("0123456789 "));
    text = trim(text.substr(symbol.size()));
    const auto unit = symbol.empty() ? Quantity{1, dimension::none} : findUnit(symbol);
    if (!unit) {
        return std::nullopt;
    }
    return Quantity{number * unit->value, unit->dimension};
}

const Unit& largestFitting(double value, std::span<const Unit> units) {
    const Unit* best = &units.front();
    for (const Unit& unit : units) {
        if (std::abs(value) >= unit.factor * 0.9995) {
            best = &unit;
        }
    }
    return *best;
}

std::string inUnit(double value, const Unit& unit) {
    return fmt::format("{} {}", formatNumber(value / unit.factor), unit.symbol);
}

// 90 s and 30 h read better than 1.5 min and 1.25 d, so the large units take over at two.
const Unit& durationUnit(double seconds) {
    const double size = std::abs(seconds);
    if (size == 0) {
        return largestFitting(1, timeUnits);
    }
    return largestFitting(size > 2 ? size / 2 : size, timeUnits);
}

} // namespace

std::optional<Quantity> findUnit(std::string_view symbol) {
    if (const auto seconds = factorOf(symbol, {timeUnits, timeSpellings})) {
        return Quantity{*seconds, dimension::time};
    }
    const bool perSecond = symbol.ends_with("/s");
    symbol.remove_suffix(perSecond ? 2 : 0);
    if (const auto bytes = factorOf(symbol, {decimalUnits, binaryUnits, sizeSpellings})) {
        return Quantity{*bytes, perSecond ? dimension::rate : dimension::size};
    }
    return std::nullopt;
}

std::optional<Quantity> parseQuantity(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    auto total = takeQuantity(text);
    while (total && !text.empty()) {
        const auto part = takeQuantity(text);
        if (!part || total->value < 0 || part->value < 0 || total->dimension != dimension::time ||
            part->dimension != dimension::time) {
            return std::nullopt;
        }
        total->value += part->value;
    }
    return total && std::isfinite(total->value) ? total : std::nullopt;
}

std::optional<double> parseQuantity(std::string_view text, Dimension expected) {
    const auto quantity = parseQuantity(text);
    if (quantity && (quantity->dimension == expected || quantity->dimension == dimension::none)) {
        return quantity->value;
    }
    return std::nullopt;
}

std::string exactQuantity(double value, Dimension of) {
    std::string best;
    const auto consider = [&](std::span<const Unit> units, std::string_view suffix) {
        for (const Unit& unit : units) {
            const double number = value / unit.factor;
            const std::string text = fmt::format("{}{}{}", number, unit.symbol, suffix);
            const bool readable = std::abs(number) >= 1 || unit.factor == 1;
            if (readable && parseQuantity(text, of) == value &&
                (best.empty() || text.size() < best.size() ||
                 (text.size() == best.size() && of == dimension::time && unit.factor > 1))) {
                best = text;
            }
        }
    };
    if (of == dimension::time) {
        consider(timeUnits, "");
    } else if (of == dimension::size || of == dimension::rate) {
        consider(decimalUnits, of == dimension::rate ? "/s" : "");
        consider(binaryUnits, of == dimension::rate ? "/s" : "");
    }
    return best.empty() ? exactNumber(value) : best;
}

std::string_view describe(Dimension of) {
    if (of == dimension::time) {
        return "a time";
    }
    if (of == dimension::size) {
        return "a size";
    }
    if (of == dimension::rate) {
        return "a bandwidth";
    }
    return of == dimension::none ? "a number" : "a mix of units";
}

std::string_view howToWrite(Dimension of) {
    if (of == dimension::time) {
        return "write seconds, or use ms, s, min, h or d, as in 1.5min";
    }
    if (of == dimension::size) {
        return "write bytes, or use kB, MB, GB, TB, KiB, MiB, GiB or TiB, as in 1.5GiB";
    }
    if (of == dimension::rate) {
        return "write bytes a second, or use a unit, as in 125MB/s or 10Gbit/s";
    }
    return "write it with a decimal point and no unit, as in 1.5";
}

std::string formatNumber(double value) {
    const double size = std::abs(value);
    if (size >= 999.5 && size < 1e15) {
        return fmt::format("{}{}", value < 0 ? "-" : "", fmt::group_digits(std::llround(size)));
    }
    return fmt::format("{:.3g}", value);
}

std::string formatPercent(double fraction) {
    const double percent = fraction * 100;
    return fmt::format("{:.{}f}%", percent, percent != 0 && std::abs(percent) < 9.95 ? 1 : 0);
}

std::string formatChance(double probability) {
    return probability < 0.9 ? formatPercent(probability)
                             : fmt::format("{}%", std::floor((probability * 1000) + 1e-9) / 10);
}

std::string formatDuration(double seconds) {
    return inUnit(seconds, durationUnit(seconds));
}

std::string formatDurationRange(double from, double to) {
    const Unit& unit = durationUnit(to);
    if (formatDuration(from) == formatDuration(to)) {
        return formatDuration(to);
    }
    if (from < unit.factor / 2) {
        return fmt::format("{} – {}", formatDuration(from), formatDuration(to));
    }
    return fmt::format("{}–{}", formatNumber(from / unit.factor), inUnit(to, unit));
}

std::string formatBytes(double bytes) {
    return inUnit(bytes, largestFitting(bytes, decimalUnits));
}

std::string formatMemory(double bytes) {
    return inUnit(bytes, largestFitting(bytes, binaryUnits));
}

std::string formatRate(double bytesPerSecond) {
    return formatBytes(bytesPerSecond) + "/s";
}

std::string formatCoreTime(double coreSeconds) {
    constexpr auto units =
        std::to_array<Unit>({{"core-seconds", 1}, {"core-minutes", 60}, {"core-hours", 3600}});
    std::string text = inUnit(coreSeconds, largestFitting(coreSeconds, units));
    if (text.starts_with("1 ")) {
        text.pop_back();
    }
    return text;
}

std::string formatOrUnknown(std::optional<double> value, std::string (*format)(double)) {
    return value ? format(*value) : "unknown";
}

} // namespace forerun
