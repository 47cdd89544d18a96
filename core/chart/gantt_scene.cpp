#include "core/chart/gantt_scene.h"

namespace forerun {

std::span<const GanttRow> GanttScene::visibleRows() const {
    return rows.between(scroll, scroll + frame.plot().height);
}

Box GanttScene::boxOf(const Bar& bar) const {
    constexpr double overhang = 4; // Keeps the outline of a cut bar out of sight.
    const Box plot = frame.plot();
    const TimeScale timeScale = scale();
    const auto x = [&](double time) {
        return std::floor(
            std::clamp(timeScale.x(time), plot.x - overhang, plot.right() + overhang));
    };
    const GanttRows::Extent extent = rows.extentOf(bar);
    return {x(bar.time.start), y(extent.top), std::max(1.0, x(bar.time.end) - x(bar.time.start)),
            extent.height};
}

const GanttRow* GanttScene::rowAt(Point point) const {
    const Box plot = frame.plot();
    const double inRows = point.y - plot.y + scroll;
    const auto found = rows.between(inRows, inRows);
    return point.y < plot.y || point.y >= plot.bottom() || found.empty() ? nullptr : &found.front();
}

const Bar* GanttScene::barAt(Point point) const {
    const GanttRow* row = rowAt(point);
    if (row == nullptr || !row->showsLanes() || point.x < frame.plot().x) {
        return nullptr;
    }
    const auto core = static_cast<std::uint32_t>((point.y - y(row->top)) / row->laneHeight());
    const std::vector<Bar>& lane =
        chart.lanes[row->node->firstLane + std::min(core, row->node->lanes - 1)];

    constexpr double reach = 3;
    const double time = scale().time(point.x);
    double nearest = reach / scale().pixelsPerSecond();
    const Bar* found = nullptr;
    const std::size_t next =
        std::ranges::lower_bound(lane, time, {}, [](const Bar& bar) { return bar.time.end; }) -
        lane.begin();
    for (std::size_t i = next == 0 ? 0 : next - 1; i <= next && i < lane.size(); ++i) {
        const double distance = std::max({0.0, lane[i].time.start - time, time - lane[i].time.end});
        if (distance <= nearest) {
            nearest = distance;
            found = &lane[i];
        }
    }
    return found;
}

} // namespace forerun
