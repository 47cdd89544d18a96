#include "widgets/models/layered/layered_pictures.h"

#include "core/chart/theme.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"
#include <QObject>
#include <cmath>

namespace forerun {
namespace {

constexpr std::array inksOfWays{PlotInk::Accent, PlotInk::Warning, PlotInk::Second, PlotInk::Text,
                                PlotInk::Error};

std::vector<double> placesWithin(SliderReach reach, int steps) {
    std::vector<double> places;
    for (int step = 0; step <= steps; ++step) {
        const double place = reach.least * std::pow(reach.most / reach.least, 1.0 * step / steps);
        places.push_back(reach.least >= 1 ? std::round(place) : place);
    }
    return places;
}

PlotAxis axisOver(const QString& title, const std::vector<double>& places) {
    return PlotAxis::around(title, PlotScale::logarithmic(PlotUnit::Count, places), places);
}

} // namespace

std::vector<int> LayeredScene::counts() const {
    constexpr int mostShown = 1024;
    return target.rankCounts(std::max(mostShown, ranks));
}

layered::Outcome LayeredScene::outcomeOf(const layered::Application& application, const Scope& at,
                                         int count) const {
    return layered::evaluate(objects, application, at,
                             layered::settingFor(objects, target.allocationOf(count)), 0, progress);
}

PlotAxis LayeredScene::ranksAxis() const {
    return axisOver(QObject::tr("Ranks"), {1, std::max(2.0, 1.0 * counts().back())});
}

PlotData LayeredScene::speedUp() const {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
    PlotData data{.title = QObject::tr("Speed-up"), .x = ranksAxis(), .cursor = ranks};
    std::optional<double> alone;
    for (const auto& [name, application] : objects.applications.entries) {
        PlotLine line{qt(name), inksOfWays[data.lines.size() % inksOfWays.size()],
                      styles[data.lines.size() % styles.size()]};
        for (const int count : counts()) {
            if (const layered::Outcome outcome = outcomeOf(application, point, count);
                outcome.whyNot.empty() && outcome.seconds > 0) {
                line.x.push_back(count);
                line.y.push_back(outcome.seconds);
            }
        }
        alone = line.x.empty()
                    ? alone
                    : std::min(alone.value_or(INFINITY), line.x.front() * line.y.front());
        data.lines.push_back(std::move(line));
    }
    std::vector<double> gains{1, 2};
    for (PlotLine& line : data.lines) {
        std::ranges::transform(line.y, line.y.begin(), [&](double seconds) {
            return gains.emplace_back(*alone / seconds);
        });
    }
    data.y = PlotAxis::around(QObject::tr("Times as fast as the best on one rank"),
                              PlotScale::logarithmic(PlotUnit::Plain, gains), gains);
    data.lines.push_back({QObject::tr("Ideal"),
                          PlotInk::Muted,
                          Qt::DotLine,
                          {1, data.x.most},
                          {1, data.x.most},
                          true});
    return data;
}

PlotData LayeredScene::timeSplit(const layered::Application& application) const {
    const std::array names{QObject::tr("Computing"), QObject::tr("Communicating"),
                           QObject::tr("Waiting")};
    PlotData data{
        .title = QObject::tr("Where the time goes"),
        .x = ranksAxis(),
        .y = {QObject::tr("Share of the ranks' time"), PlotScale(PlotUnit::Percent), 0, 1},
        .cursor = ranks};
    for (const QString& name : names) {
        data.bands.push_back(
            {.name = name, .solid = toQColor(kindColour(KindId(data.bands.size())))});
    }
    for (const int count : counts()) {
        const layered::Outcome outcome = outcomeOf(application, point, count);
        double top = 0;
        for (std::size_t at = 0; at < names.size() && outcome.seconds > 0; ++at) {
            data.bands[at].x.push_back(count);
            data.bands[at].low.push_back(top);
            data.bands[at].high.push_back(top += outcome.split[at] / outcome.seconds);
        }
    }
    data.x.least = 1;
    data.x.most = std::max(2, counts().back());
    return data;
}

PlotData LayeredScene::choices(const std::vector<ParameterSliders::Parameter>& inputs,
                               std::size_t along) const {
    using enum PlotPoints::Shape;
    constexpr std::array shapes{Square, Triangle, Diamond, Circle, Star, Cross};
    const auto& first = inputs.at(along);
    const auto* second =
        counts().size() == 1 && inputs.size() > 1 ? &inputs[(along + 1) % inputs.size()] : nullptr;
    const std::vector<int> all = counts();
    std::vector<double> heights = second != nullptr ? placesWithin(second->reach, 12)
                                                    : std::vector<double>(all.begin(), all.end());
    if (second == nullptr && heights.size() > 12) {
        std::erase_if(
            heights, [](double count) { return std::exp2(std::round(std::log2(count))) != count; });
    }
    const std::vector<double> places = placesWithin(first.reach, 30);
    PlotData data{.title = QObject::tr("Which is quickest"),
                  .x = axisOver(qt(first.name), places),
                  .y = second != nullptr ? axisOver(qt(second->name), heights) : ranksAxis(),
                  .cursor = point.find(first.name)};
    for (const std::string& name : objects.applications.names()) {
        data.points.push_back({qt(name), shapes[data.points.size() % shapes.size()],
                               inksOfWays[data.points.size() % inksOfWays.size()]});
    }
    Scope moved = point;
    for (std::size_t cell = 0; cell < places.size() * heights.size(); ++cell) {
        const PlotPoint spot{places[cell % places.size()], heights[cell / places.size()], {}, cell};
        moved.set(first.name, spot.x);
        if (second != nullptr) {
            moved.set(second->name, spot.y);
        }
        std::vector<double> seconds;
        for (const auto& [name, application] : objects.applications.entries) {
            const layered::Outcome outcome =
                outcomeOf(application, moved, second != nullptr ? 1 : static_cast<int>(spot.y));
            seconds.push_back(outcome.whyNot.empty() ? outcome.seconds : INFINITY);
        }
        if (const auto best = std::ranges::min_element(seconds); std::isfinite(*best)) {
            data.points[best - seconds.begin()].points.push_back(spot);
        }
    }
    return data;
}

} // namespace forerun
