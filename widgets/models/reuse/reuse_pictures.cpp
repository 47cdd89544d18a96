#include "widgets/models/reuse/reuse_pictures.h"

#include "widgets/common/facts/words.h"

#include <QStringList>

#include <cmath>
#include <ranges>

namespace forerun {
namespace {

using reuse::Spectrum;

constexpr std::array reuseInks{PlotInk::Accent, PlotInk::Second, PlotInk::Warning, PlotInk::Text};
constexpr std::array reuseStyles{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
constexpr double leastShareShown = 1e-5;

/// Distances from 0 have their place at 1, so that the axis can be logarithmic.
double shownDistance(double distance) {
    return std::max(distance, 1.0);
}

/// Over the share of the accesses that go at least so far, so that the few far ones get room.
PlotLine stairsOf(const Spectrum& spectrum, const QString& name, std::size_t position) {
    PlotLine line{name, reuseInks[position % reuseInks.size()],
                  reuseStyles[position / reuseInks.size() % reuseStyles.size()]};
    const double all = spectrum.accesses();
    double farther = spectrum.firstTouches;
    for (const reuse::Bin& bin : spectrum.bins | std::views::reverse) {
        if (bin.count > 0 && (farther + bin.count) / all > leastShareShown) {
            line.x.insert(line.x.end(), {std::max(farther / all, leastShareShown) * (1 + 1e-9),
                                         (farther + bin.count) / all});
            line.y.insert(line.y.end(), 2, shownDistance(bin.distance));
        }
        farther += bin.count;
    }
    return line;
}

PlotAxis logarithmicAxis(const QString& title, PlotUnit unit, const std::vector<PlotLine>& lines,
                         std::vector<double> PlotLine::* along, double margin) {
    std::vector<double> amounts;
    for (const PlotLine& line : lines) {
        amounts.insert(amounts.end(), (line.*along).begin(), (line.*along).end());
    }
    const auto [least, most] = std::ranges::minmax(amounts.empty() ? std::vector{1.0} : amounts);
    const std::array ends{least / margin, most * margin};
    return {title, PlotScale::logarithmic(unit, ends), ends.front(), ends.back()};
}

std::vector<double> stepsBetween(double from, double to, int steps) {
    std::vector<double> values;
    for (int step = 0; step <= steps; ++step) {
        values.push_back(from * std::pow(to / from, static_cast<double>(step) / steps));
    }
    return values;
}

} // namespace

QString sizeText(const Scope& size) {
    QStringList parts;
    for (const auto& [name, value] : size.entries()) {
        parts.push_back(qt(name) + u'=' + qt(formatNumber(value)));
    }
    return parts.join(QStringLiteral(", "));
}

std::vector<PlotLine> ReusePictures::capacities(double from, double to) const {
    std::vector<PlotLine> lines;
    for (const CacheLevel& level : processor.caches) {
        const double held = level.cache.bytes / program.lineSizes.front();
        constexpr std::array styles{Qt::DotLine, Qt::DashLine, Qt::DashDotLine};
        lines.push_back(
            {tr("L%1, %2").arg(lines.size() + 1).arg(qt(formatMemory(level.cache.bytes))),
             PlotInk::Muted,
             styles[lines.size() % styles.size()],
             {from, to},
             {held, held}});
    }
    return lines;
}

PlotData ReusePictures::histogramFrame(std::vector<PlotLine> lines) const {
    return {.title = qt(program.references[reference].site.text()),
            .x = logarithmicAxis(tr("Share of its accesses that go at least so far"),
                                 PlotUnit::Percent, lines, &PlotLine::x, 1.1),
            .y = logarithmicAxis(tr("Reuse distance, in lines"), PlotUnit::Count, lines,
                                 &PlotLine::y, 1.5),
            .lines = std::move(lines)};
}

PlotData ReusePictures::measured() const {
    constexpr std::size_t mostShown = 8;
    const std::vector<Spectrum>& spectra = program.references[reference].reuses.front().measured;
    std::vector<PlotLine> lines;
    for (std::size_t at = spectra.size(); at-- > 0 && lines.size() < mostShown;) {
        lines.push_back(stairsOf(spectra[at], sizeText(program.sizes[at]), lines.size()));
    }
    return histogramFrame(std::move(lines));
}

PlotData ReusePictures::atSize() const {
    std::vector lines{stairsOf(workings.spectrum(reference, 0), sizeText(size), 0)};
    const double from = lines.front().x.empty() ? 0.1 : std::min(lines.front().x.front(), 0.1);
    std::ranges::move(capacities(from, 1), std::back_inserter(lines));
    return histogramFrame(std::move(lines));
}

PlotData ReusePictures::laws(const std::string& parameter, double farthest) const {
    const reuse::Reuse& reuse = program.references[reference].reuses.front();
    PlotPoints points{tr("Measured")};
    double nearest = *size.find(parameter);
    for (std::size_t at = 0; at < program.sizes.size(); ++at) {
        const double value = *program.sizes[at].find(parameter);
        nearest = std::min(nearest, value);
        for (const reuse::Bin& bin : reuse.measured[at].bins) {
            if (bin.count >= 1e-3 * reuse.measured[at].accesses()) {
                points.points.push_back(
                    {value, shownDistance(bin.distance), {}, points.points.size()});
            }
        }
    }
    const std::vector<double> values = stepsBetween(nearest, farthest, 24);
    std::vector<PlotLine> lines = capacities(nearest, farthest);
    for (const reuse::Region& region : reuse.regions) {
        for (const reuse::Slice& slice : region.slices) {
            const bool isFirst = lines.size() == processor.caches.size();
            PlotLine& line = lines.emplace_back(
                PlotLine{.name = isFirst ? tr("Laws") : QString(), .x = values, .isThin = true});
            Scope moved = size;
            for (const double value : values) {
                moved.set(parameter, value);
                line.y.push_back(shownDistance(evaluate(slice.distance, moved).value_or(0)));
            }
        }
    }
    return {.title = qt(program.references[reference].site.text()),
            .x = logarithmicAxis(qt(parameter), PlotUnit::Plain, lines, &PlotLine::x, 1.05),
            .y = logarithmicAxis(tr("Reuse distance, in lines"), PlotUnit::Count, lines,
                                 &PlotLine::y, 1.5),
            .lines = std::move(lines),
            .points = {std::move(points)},
            .cursor = size.find(parameter)};
}

PlotData ReusePictures::missRatio() const {
    const int line = program.lineSizes.front();
    const double all = std::max(workings.accesses(), 1.0);
    const double largest =
        std::max(processor.caches.back().cache.bytes, workings.footprint(0) * line);
    const std::vector<double> sizes = stepsBetween(16.0 * line, 2 * largest, 120);
    std::vector<PlotLine> lines{{.name = tr("The program"), .x = sizes},
                                {tr("This reference"), PlotInk::Second, Qt::DashLine, sizes}};
    const auto ratioOf = [&](std::optional<double> misses) {
        return std::max(misses.value() / all, leastShareShown);
    };
    for (const double bytes : sizes) {
        lines[0].y.push_back(ratioOf(workings.misses({bytes, 0, line})));
        lines[1].y.push_back(ratioOf(workings.misses({bytes, 0, line}, reference)));
    }
    PlotPoints caches{tr("The machine's caches"), PlotPoints::Shape::Diamond};
    for (const auto& [cache, supply] : processor.caches) {
        caches.points.push_back({cache.bytes,
                                 ratioOf(workings.misses({cache.bytes, cache.ways, line})),
                                 {},
                                 caches.points.size()});
    }
    return {.title = sizeText(size),
            .x = logarithmicAxis(tr("Size of the cache"), PlotUnit::Memory, lines, &PlotLine::x, 1),
            .y = logarithmicAxis(tr("Misses, of all accesses"), PlotUnit::Percent, lines,
                                 &PlotLine::y, 1.5),
            .lines = std::move(lines),
            .points = {std::move(caches)}};
}

} // namespace forerun
