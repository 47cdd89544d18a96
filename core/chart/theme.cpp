#include "core/chart/theme.h"

#include <array>
#include <cmath>

namespace forerun {

ChartTheme ChartTheme::light() {
    return {.background = Colour::of(0xFFFFFF),
            .band = Colour::of(0xF3F5F8),
            .grid = Colour::of(0xDFE3E9),
            .text = Colour::of(0x1C2330),
            .mutedText = Colour::of(0x5B6575),
            .accent = Colour::of(0x1F66D0),
            .wait = Colour::of(0xA8650B),
            .transfer = Colour::of(0x7443C4)};
}

ChartTheme ChartTheme::dark() {
    return {.background = Colour::of(0x191D24),
            .band = Colour::of(0x232831),
            .grid = Colour::of(0x353C48),
            .text = Colour::of(0xE6E9EF),
            .mutedText = Colour::of(0x9CA6B6),
            .accent = Colour::of(0x6BA6FF),
            .wait = Colour::of(0xE9AE57),
            .transfer = Colour::of(0xBC9BF7)};
}

Colour mix(Colour from, Colour to, double share) {
    if (share == 0) {
        return from;
    }
    const auto blend = [&](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(a + ((b - a) * share)));
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue)};
}

Colour textOn(Colour background) {
    const double luma =
        (0.299 * background.red) + (0.587 * background.green) + (0.114 * background.blue);
    return Colour::of(luma > 135 ? 0x10141B : 0xFFFFFF);
}

Colour kindColour(KindId kind) {
    // Okabe and Ito's seven colours, which stay apart under each common colour blindness, then
    // five from Paul Tol's schemes. Further kinds reuse them, lighter and then darker.
    constexpr std::array<std::uint32_t, 12> palette{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                                    0x56B4E9, 0xD55E00, 0xF0E442, 0x6F4C9B,
                                                    0x999933, 0x882255, 0x44BB99, 0xAAAAAA};
    const Colour base = Colour::of(palette[kind.index() % palette.size()]);
    const std::size_t round = kind.index() / palette.size() % 3;
    return round == 0 ? base : mix(base, Colour::of(round == 1 ? 0xFFFFFF : 0x000000), 0.4);
}

std::string_view shortName(std::string_view name) {
    constexpr std::size_t longName = 20;
    constexpr std::size_t longestSuffix = 4; // "split_by_chromosome.py" is no qualified name.
    const std::size_t separator = name.substr(0, name.find('[')).find_last_of(".:");
    const bool qualified = name.size() > longName && separator != std::string_view::npos &&
                           name.size() - separator > longestSuffix;
    return qualified ? name.substr(separator + 1) : name;
}

} // namespace forerun
