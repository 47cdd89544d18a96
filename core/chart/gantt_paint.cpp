// Everything around the bars: the axis, the row names and the strips.
#include "core/base/units.h"
#include "core/chart/gantt_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

constexpr double tickSpacing = 84;
constexpr double nameHeight = 20;

std::vector<Tick> spacedTicks(const Surface& surface, const TimeScale& scale) {
    std::vector<Tick> ticks = ticksOf(scale, tickSpacing);
    double widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, surface.textWidth(tick.label, false) + 16);
    }
    return widest > tickSpacing ? ticksOf(scale, widest) : ticks;
}

/// Nothing unless the present moment is in view.
std::optional<Box> flagOfNow(Surface& surface, const GanttScene& scene) {
    const std::optional<double> now = scene.emphasis.now;
    if (!now || *now < scene.window.start || *now > scene.window.end) {
        return std::nullopt;
    }
    const GanttFrame& frame = scene.frame;
    const double x = std::min(std::round(scene.scale().x(*now)), frame.width - 2);
    const double width = surface.textWidth(scene.words.now, true) + 10;
    return Box{x + width <= frame.width ? x : x + 2 - width, frame.top + 3, width, 16};
}

void paintAxis(Surface& surface, const GanttScene& scene) {
    const GanttFrame& frame = scene.frame;
    const TimeScale scale = scene.scale();
    const std::optional<Box> flag = flagOfNow(surface, scene);
    for (const Tick& tick : spacedTicks(surface, scale)) {
        const double x = std::round(scale.x(tick.time));
        const double width = surface.textWidth(tick.label, false);
        surface.fill({x, frame.top + 6, 1, frame.height - 6}, scene.theme.grid);
        const bool isCovered = flag && flag->x < x + 4 + width && x + 4 < flag->x + flag->width;
        if (x + 4 + width <= frame.width && !isCovered) {
            surface.label({x + 4, frame.top, width + 1, GanttFrame::axisHeight}, tick.label,
                          {scene.theme.mutedText});
        }
    }
    surface.fill({0, frame.plot().y - 1, frame.width, 1}, scene.theme.grid);
    if (!scene.emphasis.corner.empty()) {
        surface.label({8, frame.top, GanttFrame::gutter - 12, GanttFrame::axisHeight},
                      scene.emphasis.corner, {.colour = scene.theme.text, .bold = true});
    }
}

void paintFoldMark(Surface& surface, Point at, bool folded, Colour colour) {
    const auto [x, y] = at;
    surface.polygon(folded ? std::array<Point, 3>{{{x - 2, y - 4}, {x + 3, y}, {x - 2, y + 4}}}
                           : std::array<Point, 3>{{{x - 4, y - 2}, {x + 4, y - 2}, {x, y + 3}}},
                    colour);
}

std::string nameOfNode(const GanttScene& scene, NodeRef node) {
    const std::vector<std::string>& names = scene.chart.clusters[node.cluster].nodeNames;
    if (names.empty()) {
        return fmt::format(fmt::runtime(scene.words.node), node.index);
    }
    return names[node.index].empty() ? scene.words.anyNode : names[node.index];
}

void paintRowName(Surface& surface, const GanttScene& scene, const GanttRow& row) {
    const bool heading = row.node == nullptr;
    const double top = scene.y(row.top);
    if (heading) {
        surface.fill({0, top, scene.frame.width, row.height}, scene.theme.band);
    }
    if (heading || row.foldable) {
        surface.fill({0, top + row.height - 1, scene.frame.width, 1}, scene.theme.grid);
    }

    // The name of a tall node stays in view while its cores scroll past.
    const double height = row.foldable ? std::min(row.height, nameHeight) : row.height;
    const double y = std::min(std::max(top, scene.frame.plot().y), top + row.height - height);
    const double indent = heading ? 22 : 34;
    if (row.foldable) {
        paintFoldMark(surface, {indent - 10, y + (height / 2)}, row.folded, scene.theme.mutedText);
    }
    surface.label({indent, y, GanttFrame::gutter - indent - 4, height},
                  heading ? scene.chart.pool.clusters[row.cluster].name
                          : nameOfNode(scene, row.node->ref),
                  {.colour = scene.theme.text, .bold = heading});
}

void paintCoreNumbers(Surface& surface, const GanttScene& scene, const GanttRow& row) {
    if (scene.chart.fromRecords || !row.showsLanes() || !row.foldable ||
        row.laneHeight() < Surface::fontSize + 1) {
        return;
    }
    const Box plot = scene.frame.plot();
    for (std::uint32_t core = 0; core < row.node->lanes; ++core) {
        const Box box{plot.x - 30, scene.y(row.top) + (core * row.laneHeight()), 24,
                      row.laneHeight()};
        if (box.bottom() > plot.y && box.y < plot.bottom()) {
            surface.label(box, std::to_string(core), {scene.theme.mutedText, Align::Right});
        }
    }
}

std::string factsOf(const GanttScene& scene, ClusterId id) {
    const Cluster& cluster = scene.chart.pool.clusters[id];
    const GanttChart::Group& group = scene.chart.clusters[id];
    if (scene.chart.fromRecords) {
        const auto named = std::ranges::count_if(
            group.nodeNames, [](const std::string& name) { return !name.empty(); });
        return named > 0 ? fmt::format(fmt::runtime(scene.words.nodesSeen), named) : "";
    }
    const double end = scene.chart.timeline.end;
    const double capacity = end * static_cast<double>(cluster.totalCores());
    return fmt::format(fmt::runtime(scene.words.clusterFacts), group.nodes.size(), cluster.nodes,
                       cluster.cores, formatNumber(cluster.speed),
                       formatPercent(capacity > 0 ? group.load.at(end).area / capacity : 0));
}

void paintRowContent(Surface& surface, const GanttScene& scene, const GanttRow& row) {
    if (row.node != nullptr) {
        paintQueues(surface, scene, row);
    }
    if (row.showsLanes()) {
        paintBars(surface, scene, row);
        return;
    }
    const Box plot = scene.frame.plot();
    Box box{plot.x, scene.y(row.top) + 2, plot.width, row.height - 3};
    if (row.node == nullptr) {
        surface.label({plot.x + 5, scene.y(row.top), plot.width - 10, nameHeight},
                      factsOf(scene, row.cluster), {scene.theme.mutedText});
        box = {plot.x, scene.y(row.top) + nameHeight, plot.width, row.height - nameHeight - 1};
    }
    if (row.folded) {
        const Cluster& cluster = scene.chart.pool.clusters[row.cluster];
        const bool ofNode = row.node != nullptr;
        const LoadCurve& load = ofNode ? row.node->load : scene.chart.clusters[row.cluster].load;
        const double cores = ofNode ? cluster.cores : static_cast<double>(cluster.totalCores());
        paintLoad(surface, load, scene.scale(), box, scene.chart.fromRecords ? load.peak() : cores,
                  kindColour);
    }
}

void paintStrips(Surface& surface, const GanttScene& scene) {
    struct Strip {
        const std::string& name;
        const LoadCurve& curve;
        Colour colour;
        double full;
    };
    const GanttChart& chart = scene.chart;
    const double cores =
        chart.fromRecords ? chart.busyCores.peak() : static_cast<double>(chart.pool.totalCores());
    const std::array<Strip, 3> strips{{
        {scene.words.loadOf(chart), chart.busyCores, scene.theme.accent, cores},
        {scene.words.waitingTasks, chart.waitingTasks, scene.theme.wait, chart.waitingTasks.peak()},
        {scene.words.transfers, chart.activeTransfers, scene.theme.transfer,
         chart.activeTransfers.peak()},
    }};
    for (int i = 0; i < scene.frame.strips; ++i) {
        const Strip& strip = strips[i];
        const Box box = scene.frame.strip(i);
        const Colour colour = mix(strip.colour, scene.theme.background, 0.3);
        surface.fill({0, box.y, scene.frame.width, 1}, scene.theme.grid);
        paintLoad(surface, strip.curve, scene.scale(),
                  {box.x, box.y + 3, box.width, box.height - 3}, strip.full,
                  [&](KindId) { return colour; });

        const std::string peak = formatNumber(strip.curve.peak());
        const std::string top =
            i == 0 && !chart.fromRecords ? fmt::format("{}/{}", peak, formatNumber(cores)) : peak;
        const double topWidth = surface.textWidth(top, false);
        surface.label({8, box.y, box.x - 16 - topWidth, box.height}, strip.name,
                      {scene.theme.text});
        surface.label({0, box.y, box.x - 5, box.height}, top,
                      {scene.theme.mutedText, Align::Right});
    }
}

void paintNow(Surface& surface, const GanttScene& scene, const Box& flag) {
    const double x =
        std::min(std::round(scene.scale().x(*scene.emphasis.now)), scene.frame.width - 2);
    surface.fill({x, flag.y, 2, scene.frame.height - 3}, scene.theme.text);
    surface.fill(flag, scene.theme.text);
    surface.label(flag, scene.words.now, {scene.theme.background, Align::Centre, true});
}

} // namespace

void paintGantt(Surface& surface, const GanttScene& scene) {
    const Box whole{0, scene.frame.top, scene.frame.width, scene.frame.height};
    const Box plot = scene.frame.plot();
    surface.clip(whole);
    surface.fill(whole, scene.theme.background);
    paintAxis(surface, scene);
    paintStrips(surface, scene);

    surface.clip({0, plot.y, whole.width, plot.height});
    for (const GanttRow& row : scene.visibleRows()) {
        paintRowName(surface, scene, row);
        paintCoreNumbers(surface, scene, row);
    }
    surface.clip(plot);
    for (const GanttRow& row : scene.visibleRows()) {
        paintRowContent(surface, scene, row);
    }
    paintSelection(surface, scene);
    surface.clip(whole);
    if (const auto flag = flagOfNow(surface, scene)) {
        paintNow(surface, scene, *flag);
    }
}

} // namespace forerun
