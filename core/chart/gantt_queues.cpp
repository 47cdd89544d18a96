// How a plan's waits in batch queues, and its allocations and reservations, look.
#include "core/chart/gantt_parts.h"

#include <algorithm>
#include <cmath>

namespace forerun {
namespace {

Box boxOver(const GanttScene& scene, Interval time, double top, double height) {
    const Box plot = scene.frame.plot();
    const auto x = [&](double at) {
        return std::floor(std::clamp(scene.scale().x(at), plot.x - 4, plot.right() + 4));
    };
    return {x(time.start), top, x(time.end) - x(time.start), height};
}

// It skips from pixel to pixel, so its cost is bounded by the width of the plot.
void paintWaitsOfLane(Surface& surface, const GanttScene& scene, const std::vector<Interval>& waits,
                      double top, double height) {
    const double pixel = 1 / scene.scale().pixelsPerSecond();
    for (auto wait = std::ranges::lower_bound(waits, scene.window.start, {}, &Interval::end);
         wait != waits.end() && wait->start < scene.window.end;
         wait = std::ranges::upper_bound(wait + 1, waits.end(), wait->end + pixel, {},
                                         &Interval::end)) {
        paintQueueWait(surface, scene.theme, boxOver(scene, *wait, top, height));
    }
}

} // namespace

void paintQueueWait(Surface& surface, const ChartTheme& theme, const Box& box) {
    if (box.width >= 1) {
        paintWaitLine(surface, box, theme.wait);
    }
}

void paintHold(Surface& surface, const ChartTheme& theme, const Box& box) {
    surface.fill(box, mix(theme.accent, theme.background, 0.88));
    surface.outline({box.x, box.y, box.width - 1, box.height - 1}, {theme.accent, 1, true});
}

void paintQueues(Surface& surface, const GanttScene& scene, const GanttRow& row) {
    const double top = scene.y(row.top);
    for (const Hold& hold : scene.chart.timeline.holds) {
        if (hold.cluster != row.cluster || !hold.hasNode(row.node->ref.index)) {
            continue;
        }
        // One task's job lies within its bar, so only its wait shows.
        if (hold.kind != Hold::Kind::Ahead) {
            paintHold(surface, scene.theme, boxOver(scene, hold.time, top, row.height));
        }
        if (hold.kind != Hold::Kind::Reservation) {
            paintQueueWait(surface, scene.theme,
                           boxOver(scene, {hold.asked, hold.time.start}, top, row.height));
        }
    }
    const Box plot = scene.frame.plot();
    for (std::uint32_t lane = 0;
         row.showsLanes() && !scene.chart.queueWaits.empty() && lane < row.node->lanes; ++lane) {
        if (const double y = top + (lane * row.laneHeight());
            y + row.laneHeight() > plot.y && y < plot.bottom()) {
            paintWaitsOfLane(surface, scene, scene.chart.queueWaits[row.node->firstLane + lane], y,
                             row.laneHeight());
        }
    }
}

} // namespace forerun
