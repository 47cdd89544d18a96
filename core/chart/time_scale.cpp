#include "core/chart/time_scale.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <array>

namespace forerun {
namespace {

constexpr double minute = 60;
constexpr double hour = 3600;
constexpr double day = 86400;

// Deeper than this, doubles no longer tell neighbouring pixels apart.
double shortestWindow(Interval whole) {
    return whole.length() * 1e-9;
}

// The first of 1, 2, 5, 10, 20, ... (or 0.1, 0.2, ...) that is not below `least`.
double decimalStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

double roundStep(double least) {
    constexpr auto clockSteps =
        std::to_array<double>({15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute,
                               30 * minute, hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour, day});
    if (least <= 10) {
        return decimalStep(least);
    }
    const auto* step = std::ranges::lower_bound(clockSteps, least);
    return step != clockSteps.end() ? *step : day * decimalStep(least / day);
}

} // namespace

Interval wholeWindow(double end) {
    return {0, end > 1e-9 ? end * 1.02 : 1};
}

Interval confined(Interval window, Interval whole) {
    const double length = std::clamp(window.length(), shortestWindow(whole), whole.length());
    const double start = std::max(whole.start, std::min(window.start, whole.end - length));
    return {start, start + length};
}

Interval zoomed(Interval window, double factor, double anchor, Interval whole) {
    const double length = std::max(window.length() / factor, shortestWindow(whole));
    const double start = anchor - ((anchor - window.start) * length / window.length());
    return confined({start, start + length}, whole);
}

std::vector<Tick> ticksOf(const TimeScale& scale, double spacing) {
    const double step = roundStep(spacing / scale.pixelsPerSecond());
    std::vector<Tick> ticks;
    for (long long i = std::llround(std::ceil(scale.window.start / step));; ++i) {
        const double time = static_cast<double>(i) * step;
        if (time > scale.window.end) {
            return ticks;
        }
        ticks.push_back({time, formatInstant(time, step)});
    }
}

std::string formatInstant(double seconds, double resolution) {
    const double wanted = resolution > 0 ? std::ceil(-std::log10(resolution) - 1e-9) : 0;
    const int decimals = static_cast<int>(std::clamp(wanted, 0.0, 12.0));
    const double scale = std::pow(10, decimals);
    double rest = std::round(seconds * scale) / scale;
    std::vector<std::string> parts;
    for (const auto& [unit, symbol] : {std::pair(day, "d"), {hour, "h"}, {minute, "min"}}) {
        if (rest >= unit) {
            parts.push_back(fmt::format("{} {}", std::floor(rest / unit), symbol));
            rest = std::fmod(rest, unit);
        }
    }
    rest = std::round(rest * scale) / scale;
    if (rest > 0 || parts.empty()) {
        parts.push_back(fmt::format("{:.{}f} s", rest, rest == std::floor(rest) ? 0 : decimals));
    }
    return join(parts, " ");
}

} // namespace forerun
