#include "widgets/models/symbolic/symbolic_pictures.h"

#include "core/chart/theme.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"
#include <QObject>
#include <cmath>

namespace forerun {
namespace {

/// Blocks that do not overlap. One with a large share is told by its parts.
std::vector<std::size_t> layersOf(const demand::Outline& outline,
                                  const std::vector<std::vector<double>>& values) {
    constexpr std::size_t mostLayers = 7;
    constexpr double largeShare = 0.45;
    const auto shareOf = [&](std::size_t block) {
        double most = 0;
        for (const std::vector<double>& column : values) {
            most = column[block] / column[0] > most ? column[block] / column[0] : most;
        }
        return most;
    };
    std::vector<std::size_t> layers;
    for (std::vector<std::size_t> open{0}; !open.empty();) {
        const std::size_t block = open.back();
        open.pop_back();
        std::vector<std::size_t> parts = outline.childrenOf(block);
        std::erase_if(parts, [&](std::size_t part) { return shareOf(part) == 0; });
        if (shareOf(block) > largeShare && !parts.empty()) {
            open.insert(open.end(), parts.rbegin(), parts.rend());
        } else if (shareOf(block) > 0) {
            layers.push_back(block);
        }
    }
    std::ranges::stable_sort(layers, std::greater(), shareOf);
    layers.resize(std::min(layers.size(), mostLayers));
    return layers;
}

QString layerName(const demand::Outline& outline, const std::vector<std::size_t>& layers,
                  std::size_t block) {
    const demand::Block& own = outline.blocks[block];
    const auto namesakes = std::ranges::count_if(
        layers, [&](std::size_t other) { return outline.blocks[other].name == own.name; });
    const std::size_t above = outline.blocks[own.parent].parent;
    const bool sharesParentsName = std::ranges::any_of(layers, [&](std::size_t other) {
        return other != block && outline.blocks[other].name == own.name &&
               outline.blocks[outline.blocks[other].parent].name == outline.blocks[own.parent].name;
    });
    return namesakes == 1
               ? qt(own.name)
               : QObject::tr("%1 in %2")
                     .arg(qt(own.name),
                          qt(outline.blocks[sharesParentsName ? above : own.parent].name));
}

PlotAxis logarithmicAxis(const QString& title, PlotUnit unit, std::vector<double> amounts) {
    if (amounts.empty()) {
        amounts = {1, 10};
    }
    return PlotAxis::around(title, PlotScale::logarithmic(unit, amounts), amounts);
}

} // namespace

PlotData sharesPicture(const Reading& reading, const Scope& point, const std::string& input,
                       SliderReach reach) {
    std::vector<double> places;
    std::vector<std::vector<double>> values;
    for (Scope moved = point;
         const double place : reading.valuesOf(input, point, reach.least, reach.most)) {
        moved.set(input, place);
        if (std::vector<double> column = reading.valuesAt(moved); column[0] > 0) {
            places.push_back(place);
            values.push_back(std::move(column));
        }
    }
    PlotData data{
        .title = QObject::tr("%1 by block").arg(reading.title()),
        .x = logarithmicAxis(qt(input), PlotUnit::Count, places),
        .y = {QObject::tr("Share of: %1").arg(reading.title()), PlotScale(PlotUnit::Percent), 0, 1},
        .cursor = point.find(input)};
    if (places.size() > 1) {
        data.x.least = places.front();
        data.x.most = places.back();
    }
    std::vector<double> top(places.size());
    for (const std::vector<std::size_t> layers = layersOf(reading.outline(), values);
         const std::size_t block : layers) {
        PlotBand band{.name = layerName(reading.outline(), layers, block),
                      .x = places,
                      .low = top,
                      .solid = toQColor(kindColour(KindId(data.bands.size())))};
        for (std::size_t at = 0; at < places.size(); ++at) {
            top[at] += std::isfinite(values[at][block]) ? values[at][block] / values[at][0] : 0;
        }
        band.high = top;
        data.bands.push_back(std::move(band));
    }
    if (std::ranges::any_of(top, [](double share) { return share < 0.995; })) {
        data.bands.push_back({.name = QObject::tr("the rest"),
                              .x = places,
                              .low = top,
                              .high = std::vector<double>(places.size(), 1),
                              .ink = PlotInk::Muted});
    }
    return data;
}

PlotData sensitivityPicture(const Reading& reading, const Scope& point, std::size_t block) {
    constexpr double farthest = 8;
    constexpr std::array inks{PlotInk::Accent, PlotInk::Warning, PlotInk::Second, PlotInk::Text};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    const double here = reading.valuesAt(point)[block];
    PlotData data{.title = qt(reading.outline().pathOf(block)), .cursor = 1};
    std::vector<double> amounts;
    for (const std::string& input : reading.outline().inputs) {
        const double value = point.find(input).value_or(0);
        Scope moved = point;
        moved.set(input, 2 * value);
        const double growth = reading.valuesAt(moved)[block] / here;
        if (value <= 0 || !std::isfinite(growth)) {
            continue;
        }
        PlotLine line{QObject::tr("%1: × %2 if doubled").arg(qt(input)).arg(growth, 0, 'f', 2),
                      inks[data.lines.size() % inks.size()],
                      styles[data.lines.size() % styles.size()]};
        for (const double place :
             reading.valuesOf(input, point, value / farthest, value * farthest)) {
            moved.set(input, place);
            if (const double amount = reading.valuesAt(moved)[block];
                amount > 0 && std::isfinite(amount)) {
                line.x.push_back(place / value);
                line.y.push_back(amounts.emplace_back(amount));
            }
        }
        data.lines.push_back(std::move(line));
    }
    data.x = logarithmicAxis(QObject::tr("Times the parameter's value"), PlotUnit::Plain,
                             {1 / farthest, farthest});
    data.y = logarithmicAxis(
        QObject::tr("%1 of %2").arg(reading.title(), qt(reading.outline().blocks[block].name)),
        reading.unit(), amounts);
    return data;
}

PlotData verdictPicture(const Reading& reading, const symbolic::Validation& validation) {
    using enum PlotPoints::Shape;
    PlotData data{.title = QObject::tr("Asserted against measured"),
                  .points = {{QObject::tr("Passed"), Disc, PlotInk::Accent},
                             {QObject::tr("Failed"), Cross, PlotInk::Error},
                             {QObject::tr("Sums of inner blocks"), Circle, PlotInk::Muted}},
                  .residualTitle = QObject::tr("Error")};
    std::vector<double> amounts;
    for (std::size_t at = 0; const symbolic::Check& check : validation.checks) {
        for (const symbolic::Comparison& one : reading.amount() && check.amount != reading.amount()
                                                   ? std::vector<symbolic::Comparison>()
                                                   : check.comparisons) {
            const std::size_t set = check.isSum(reading.outline())          ? 2
                                    : std::abs(one.error) > check.tolerance ? 1
                                                                            : 0;
            data.points[set].points.push_back(
                {one.measured, one.asserted, one.error, (at * validation.runs.size()) + one.run});
            amounts.insert(amounts.end(), {one.measured, one.asserted});
        }
        ++at;
    }
    std::erase_if(data.points, [](const PlotPoints& set) { return set.points.empty(); });
    const PlotUnit unit = reading.amount() ? reading.unit() : PlotUnit::Count;
    data.x = logarithmicAxis(QObject::tr("Measured in one call"), unit, amounts);
    data.y = logarithmicAxis(QObject::tr("Asserted"), unit, amounts);
    data.lines.push_back({{},
                          PlotInk::Muted,
                          Qt::DashLine,
                          {data.x.least, data.x.most},
                          {data.x.least, data.x.most},
                          true});
    return data;
}

} // namespace forerun
