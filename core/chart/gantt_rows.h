// The vertical layout of a Gantt chart: clusters that hold nodes that hold cores, each foldable.
#pragma once

#include "core/chart/gantt_chart.h"

#include <set>

namespace forerun {

struct Folding {
    std::set<ClusterId> clusters;
    std::set<NodeRef> nodes;

    enum class Depth : std::uint8_t { Clusters, Nodes, Cores };
    /// Open down to `depth` everywhere.
    static Folding to(Depth depth, const GanttChart& chart);
    /// The deepest that still gives an overall picture.
    static Depth overviewDepth(const GanttChart& chart);
};

/// A cluster's heading, or a node with all of its lanes.
struct GanttRow {
    ClusterId cluster;
    const GanttChart::Node* node = nullptr; ///< Null for a heading.
    double top = 0;
    double height = 0;
    bool foldable = false;
    bool folded = false;

    bool showsLanes() const { return node != nullptr && !folded; }
    double laneHeight() const { return height / node->lanes; }
};

class GanttRows {
public:
    struct Extent {
        double top = 0;
        double height = 0;
    };

    GanttRows() = default;
    /// Lanes get the largest height at which all rows fit `room`, down to a least one. The chart
    /// must outlive the rows.
    GanttRows(const GanttChart& chart, const Folding& folding, double room);

    double height() const { return rows_.empty() ? 0 : rows_.back().top + rows_.back().height; }
    /// The rows that reach into the stretch from `top` to `bottom`.
    std::span<const GanttRow> between(double top, double bottom) const;
    /// Where a bar is: in its lanes, or in the row that they are folded into.
    Extent extentOf(const Bar& bar) const;

private:
    double stack(double laneHeight);

    std::vector<GanttRow> rows_;
    std::vector<std::uint32_t> rowOfLane_;
};

} // namespace forerun
