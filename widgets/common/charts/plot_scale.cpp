#include "widgets/common/charts/plot_scale.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

struct AxisUnit {
    double factor = 1;
    std::string_view suffix;
};

/// The smallest first.
std::vector<AxisUnit> axisUnitsOf(PlotUnit unit) {
    switch (unit) {
    case PlotUnit::Seconds:
        return {{1e-9, " ns"}, {1e-6, " µs"}, {1e-3, " ms"}, {1, " s"},
                {60, " min"},  {3600, " h"},  {86400, " d"}};
    case PlotUnit::Bytes:
        return {{1, " B"}, {1e3, " kB"}, {1e6, " MB"}, {1e9, " GB"}, {1e12, " TB"}};
    case PlotUnit::Memory:
        return {{1, " B"}, {0x1p10, " KiB"}, {0x1p20, " MiB"}, {0x1p30, " GiB"}, {0x1p40, " TiB"}};
    case PlotUnit::Percent:
        return {{0.01, "%"}};
    default:
        return {{1, ""}};
    }
}

// Unlike `formatNumber`, it keeps the digits that tell close ticks apart.
std::string tickLabel(double count, const AxisUnit& unit) {
    const double size = std::abs(count);
    const bool isGrouped = size >= 1000 && size < 1e7 && count == std::round(count);
    return (isGrouped ? formatNumber(count) : fmt::format("{:.7g}", count + 0.0)) +
           std::string(unit.suffix);
}

double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double digit : {1, 2, 5}) {
        if (digit * decade >= least) {
            return digit * decade;
        }
    }
    return 10 * decade;
}

struct Rung {
    double amount = 0;
    std::string label;
};

/// `digit` times each power of ten, in the unit that suits it.
std::vector<Rung> rungsOf(PlotUnit of, double digit, double least, double most) {
    const std::vector<AxisUnit> units = axisUnitsOf(of);
    std::vector<Rung> rungs;
    for (std::size_t i = 0; i < units.size(); ++i) {
        const double end = i + 1 < units.size() ? std::min(most, 0.6 * units[i + 1].factor) : most;
        int power = i == 0 ? static_cast<int>(std::floor(std::log10(least / units[i].factor))) : 0;
        for (; digit * std::pow(10, power) * units[i].factor <= end; ++power) {
            const double count = digit * std::pow(10, power);
            if (count * units[i].factor >= least) {
                rungs.push_back({count * units[i].factor, tickLabel(count, units[i])});
            }
        }
    }
    return rungs;
}

constexpr double smallestAmountShown = 1e-30;
constexpr double largestAmountShown = 1e300;

} // namespace

PlotScale PlotScale::logarithmic(PlotUnit unit, std::span<const double> amounts) {
    double smallest = largestAmountShown;
    for (const double amount : amounts) {
        smallest = amount == 0 ? smallest : std::min(smallest, std::abs(amount));
    }
    if (std::ranges::any_of(amounts, [](double amount) { return amount <= 0; })) {
        return aroundZero(unit, smallest == largestAmountShown ? 1 : smallest / 2);
    }
    PlotScale scale(unit);
    scale.shape_ = Shape::Logarithmic;
    return scale;
}

PlotScale PlotScale::aroundZero(PlotUnit unit, double pivot) {
    PlotScale scale(unit);
    scale.shape_ = Shape::AroundZero;
    scale.pivot_ = std::max(pivot, smallestAmountShown);
    return scale;
}

double PlotScale::placeOf(double amount) const {
    if (shape_ == Shape::Logarithmic) {
        return std::log(std::max(amount, smallestAmountShown));
    }
    return isLinear()
               ? amount
               : std::asinh(std::clamp(amount / pivot_, -largestAmountShown, largestAmountShown));
}

double PlotScale::amountAt(double place) const {
    if (isLinear()) {
        return place;
    }
    const double amount =
        shape_ == Shape::Logarithmic ? std::exp(place) : pivot_ * std::sinh(place);
    return std::clamp(amount, -largestAmountShown, largestAmountShown);
}

std::vector<PlotScale::Tick> PlotScale::ticks(double from, double to, int room) const {
    room = std::max(room, 2);
    const double span = to - from;
    constexpr double nearlyLinear = 2; // A factor of seven or so.
    return isLinear() || span < nearlyLinear ? evenTicks(from, to, room)
                                             : ladderTicks(from, to, room);
}

std::vector<PlotScale::Tick> PlotScale::evenTicks(double from, double to, int room) const {
    const double least = amountAt(from);
    const double most = amountAt(to);
    if (most <= least) {
        return {};
    }
    const std::vector<AxisUnit> units = axisUnitsOf(unit_);
    AxisUnit unit = units.front();
    for (const AxisUnit& larger : units) {
        unit = 2 * larger.factor <= std::max(most, -least) ? larger : unit;
    }
    const double fine = roundStep((most - least) / unit.factor / room);
    const double step = unit_ == PlotUnit::Count ? std::max(fine, 1.0) : fine;
    const double first = std::ceil(least / unit.factor / step);
    std::vector<Tick> ticks;
    for (int i = 0; i <= room && (first + i) * step * unit.factor <= most; ++i) {
        const double count = (first + i) * step;
        ticks.push_back({placeOf(count * unit.factor), tickLabel(count, unit)});
    }
    return ticks;
}

// The roundest amounts get their places first, and the others where there is still room.
std::vector<PlotScale::Tick> PlotScale::ladderTicks(double from, double to, int room) const {
    std::vector<Tick> ticks;
    const auto offer = [&](double amount, const std::string& label) {
        const double place = placeOf(amount);
        const auto isClose = [&](const Tick& tick) {
            return std::abs(tick.place - place) < 0.8 * (to - from) / room;
        };
        if (place >= from && place <= to && std::ranges::none_of(ticks, isClose)) {
            ticks.push_back({place, label});
        }
    };
    const bool hasZero = shape_ == Shape::AroundZero;
    if (hasZero) {
        offer(0, "0");
    }
    const double least = hasZero ? pivot_ / 2 : std::max(amountAt(from), smallestAmountShown);
    for (const double digit : {1, 5, 2, 3}) {
        for (const Rung& rung :
             rungsOf(unit_, digit, least, std::max(amountAt(to), -amountAt(from)))) {
            offer(rung.amount, rung.label);
            if (hasZero) {
                offer(-rung.amount, '-' + rung.label);
            }
        }
    }
    std::ranges::sort(ticks, {}, &Tick::place);
    return ticks;
}

} // namespace forerun
