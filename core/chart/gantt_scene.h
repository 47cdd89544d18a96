// One view of a Gantt chart: what is on show and where. Painting and pointing both go by it.
#pragma once

#include "core/chart/gantt_rows.h"
#include "core/chart/theme.h"
#include "core/chart/time_scale.h"

namespace forerun {

/// Words on the chart. The workbench replaces them with translations; `{}` takes a value.
struct GanttWords {
    std::string node = "node {}";
    std::string busyCores = "Busy cores";
    std::string waitingTasks = "Waiting tasks";
    std::string transfers = "Transfers";
    std::string clusterFacts = "{4} busy · speed {3} · nodes used: {0} of {1} · cores each: {2}";
    std::string moreKinds = "and {} more";
    std::string runningTasks = "Running tasks";
    std::string anyNode = "unknown host";
    std::string nodesSeen = "nodes seen: {}";
    std::string failed = "failed";
    std::string stopped = "killed or cancelled";
    std::string unfinished = "unfinished";
    std::string waited = "wait";
    std::string queued = "in the queue";
    std::string held = "held for us";
    std::string now = "now";

    /// Records that name no cores are counted one each.
    const std::string& loadOf(const GanttChart& chart) const {
        const bool counted = chart.fromRecords && chart.pool.coreCount() == CoreCount::Unknown;
        return counted ? runningTasks : busyCores;
    }
};

struct GanttEmphasis {
    std::shared_ptr<const Lanes> matches;  ///< If set, all other bars fade.
    std::shared_ptr<const Lanes> critical; ///< These bars are underlined.
    std::optional<TaskId> selected;        ///< Shown with its wait, dependencies and transfers.
    std::optional<double> now;             ///< Marked with a line.
    std::string corner;                    ///< Names the chart, left of its axis.
};

/// The parts of the chart, from top to bottom: the time axis, the rows, and the strips.
struct GanttFrame {
    static constexpr double gutter = 132;
    static constexpr double axisHeight = 22;
    static constexpr double stripHeight = 24;

    double width = 0;
    double height = 0;
    int strips = 3; ///< The first so many of: busy cores, waiting tasks, transfers.
    double top = 0;

    /// Records tell of no transfers.
    static int stripsOf(const GanttChart& chart) {
        return chart.fromRecords && chart.activeTransfers.peak() == 0 ? 2 : 3;
    }

    Box plot() const {
        return {gutter, top + axisHeight, std::max(1.0, width - gutter),
                std::max(1.0, height - axisHeight - (strips * stripHeight))};
    }
    Box strip(int index) const {
        return {gutter, plot().bottom() + (index * stripHeight), plot().width, stripHeight};
    }
};

struct GanttScene {
    const GanttChart& chart;
    const GanttRows& rows;
    const GanttEmphasis& emphasis;
    const GanttWords& words;
    ChartTheme theme;
    GanttFrame frame;
    Interval window;
    double scroll = 0;

    TimeScale scale() const { return {window, frame.plot().x, frame.plot().width}; }
    /// The screen's y for a height in the rows.
    double y(double inRows) const { return frame.plot().y + inRows - scroll; }
    std::span<const GanttRow> visibleRows() const;
    /// The bar's box, at least a pixel wide, and cut off a little outside the plot.
    Box boxOf(const Bar& bar) const;

    const GanttRow* rowAt(Point point) const;
    /// The bar under the point, or within a few pixels of it.
    const Bar* barAt(Point point) const;
};

/// The scene in full: axis, row names, bars, the selection and the strips.
void paintGantt(Surface& surface, const GanttScene& scene);

} // namespace forerun
