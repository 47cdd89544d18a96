#include "core/chart/gantt_parts.h"

namespace forerun {
namespace {

// More arrows than these cannot be told apart, so a spread-out choice of them is drawn.
constexpr std::size_t mostArrows = 48;

// Deep in a zoom, an end can lie billions of pixels away; no surface draws that well.
Point pulledInto(const Box& plot, Point end, Point other) {
    constexpr double margin = 20;
    const double x = std::clamp(end.x, plot.x - margin, plot.right() + margin);
    if (x == end.x || other.x == end.x) {
        return {x, end.y};
    }
    return {x, std::lerp(end.y, other.y, std::clamp((x - end.x) / (other.x - end.x), 0.0, 1.0))};
}

// Lines run above the labels of the bars that they pass, where there is room.
double lineLevel(const Box& box) {
    return box.y + (box.height >= 13 ? std::round(box.height / 6) : box.height / 2);
}

void paintEdge(Surface& surface, const GanttScene& scene, EdgeId edge) {
    const auto [parent, child] = scene.chart.graph->dag.arcs()[edge];
    if (scene.chart.barsOf[parent].empty() || scene.chart.barsOf[child].empty()) {
        return;
    }
    const Bar& from = scene.chart.barsOf[parent].back();
    const Bar& to = scene.chart.barsOf[child].back();
    const auto& transfer = scene.chart.transferOf[edge];
    const Point start{scene.scale().x(from.time.end), lineLevel(scene.boxOf(from))};
    const Point arrival{scene.scale().x(transfer ? transfer->end : from.time.end),
                        lineLevel(scene.boxOf(to))};
    const Point use{scene.scale().x(to.time.start), arrival.y};
    const auto draw = [&](Point a, Point b, const Stroke& stroke) {
        const Box plot = scene.frame.plot();
        const Point tail = pulledInto(plot, a, b);
        const Point head = pulledInto(plot, b, a);
        surface.line(tail, head, {scene.theme.background, stroke.width + 2}); // Shows on any bar.
        surface.arrow(tail, head, stroke);
    };
    if (transfer) {
        draw(start, arrival, {scene.theme.transfer, 2});
    }
    draw(transfer ? arrival : start, use, {scene.theme.text});
}

void paintEdges(Surface& surface, const GanttScene& scene, std::span<const EdgeId> edges) {
    const std::size_t stride = (edges.size() / mostArrows) + 1;
    for (std::size_t i = 0; i < edges.size(); i += stride) {
        paintEdge(surface, scene, edges[i]);
    }
}

void paintWait(Surface& surface, const GanttScene& scene, const Bar& bar, Interval wait) {
    Bar waiting = bar;
    waiting.time = wait;
    const Box box = scene.boxOf(waiting);
    const double y = box.bottom() - 2; // Below the labels of the tasks that it waits for.
    surface.fill({box.x, y - 2, box.width, 4}, scene.theme.background);
    surface.line({box.x, y}, {box.right(), y}, {scene.theme.wait, 2, true});
    surface.fill({box.x - 1, y - 8, 2, 10}, scene.theme.wait);
}

} // namespace

void paintSelection(Surface& surface, const GanttScene& scene) {
    if (!scene.emphasis.selected) {
        return;
    }
    const TaskId task = *scene.emphasis.selected;
    const std::vector<Bar>& bars = scene.chart.barsOf[task];
    paintEdges(surface, scene, scene.chart.graph->dag.incoming(task));
    paintEdges(surface, scene, scene.chart.graph->dag.outgoing(task));
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const Bar& bar = bars[i];
        const double wait = scene.chart.timeline.attempts[bar.attempt].wait;
        const bool lastOfAttempt = i + 1 == bars.size() || bars[i + 1].attempt != bar.attempt;
        if (wait > 0 && lastOfAttempt && !scene.chart.roomForWaits) {
            paintWait(surface, scene, bar, {bar.time.start - wait, bar.time.start});
        }
    }
    for (const Bar& bar : bars) {
        const Box box = scene.boxOf(bar);
        surface.outline({box.x, box.y, box.width - 1, box.height - 1}, {scene.theme.background, 4});
        surface.outline({box.x - 1, box.y - 1, box.width + 1, box.height + 1},
                        {scene.theme.text, 2});
    }
}

} // namespace forerun
