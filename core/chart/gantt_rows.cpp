#include "core/chart/gantt_rows.h"

namespace forerun {
namespace {

constexpr double headingHeight = 20;
constexpr double foldedClusterHeight = 52;
constexpr double lowestNode = 15; // Room for its name.
constexpr int lowestLane = 4;
constexpr int highestLane = 64;

} // namespace

Folding Folding::to(Depth depth, const GanttChart& chart) {
    Folding folding;
    for (const ClusterId cluster : chart.clusters.ids()) {
        if (depth == Depth::Clusters) {
            folding.clusters.insert(cluster);
        }
        for (const GanttChart::Node& node : chart.clusters[cluster].nodes) {
            if (depth != Depth::Cores) {
                folding.nodes.insert(node.ref);
            }
        }
    }
    return folding;
}

Folding::Depth Folding::overviewDepth(const GanttChart& chart) {
    constexpr std::size_t mostRows = 200;
    std::size_t nodes = 0;
    for (const GanttChart::Group& cluster : chart.clusters) {
        nodes += cluster.nodes.size();
    }
    if (nodes > mostRows) {
        return Depth::Clusters;
    }
    return chart.lanes.size() > mostRows ? Depth::Nodes : Depth::Cores;
}

GanttRows::GanttRows(const GanttChart& chart, const Folding& folding, double room) {
    for (const ClusterId cluster : chart.clusters.ids()) {
        const std::vector<GanttChart::Node>& nodes = chart.clusters[cluster].nodes;
        const bool folded = !nodes.empty() && folding.clusters.contains(cluster);
        rows_.push_back({.cluster = cluster, .foldable = !nodes.empty(), .folded = folded});
        for (const GanttChart::Node& node : nodes) {
            if (!folded) {
                rows_.push_back({.cluster = cluster,
                                 .node = &node,
                                 .foldable = node.lanes > 1,
                                 .folded = node.lanes > 1 && folding.nodes.contains(node.ref)});
            }
            rowOfLane_.resize(node.firstLane + node.lanes, rows_.size() - 1);
        }
    }
    int laneHeight = highestLane;
    while (stack(laneHeight) > room && laneHeight > lowestLane) {
        --laneHeight;
    }
}

double GanttRows::stack(double laneHeight) {
    double top = 0;
    for (GanttRow& row : rows_) {
        row.top = top;
        if (row.node == nullptr) {
            row.height = row.folded ? foldedClusterHeight : headingHeight;
        } else {
            const double lanes = row.folded ? 1 : row.node->lanes;
            row.height = lanes * std::max(laneHeight, std::ceil(lowestNode / lanes));
        }
        top += row.height;
    }
    return top;
}

std::span<const GanttRow> GanttRows::between(double top, double bottom) const {
    const auto first = std::ranges::upper_bound(
        rows_, top, {}, [](const GanttRow& row) { return row.top + row.height; });
    return {first, std::ranges::upper_bound(first, rows_.end(), bottom, {}, &GanttRow::top)};
}

GanttRows::Extent GanttRows::extentOf(const Bar& bar) const {
    const GanttRow& row = rows_[rowOfLane_[bar.firstLane]];
    if (!row.showsLanes()) {
        return {row.top, row.height};
    }
    return {row.top + ((bar.firstLane - row.node->firstLane) * row.laneHeight()),
            bar.lanes * row.laneHeight()};
}

} // namespace forerun
