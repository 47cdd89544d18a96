// A timeline arranged for drawing: the bars of each core in order, and load curves. It is built
// once, off the GUI thread, so that a frame costs the same however many tasks there are.
#pragma once

#include "core/chart/load_curve.h"
#include "core/timeline/core_lanes.h"
#include "core/workflow/task_graph.h"

#include <functional>

namespace forerun {

/// A block of cores held by an attempt. It is listed in the lane of each of those cores.
struct Bar {
    Interval time;
    TaskId task;
    KindId kind;
    std::uint32_t firstLane = 0;
    std::uint32_t lanes = 1;
    std::uint32_t attempt = 0; ///< Its position in the timeline.
    Ending ending = Ending::Done;
};

/// A lane for each core in use, numbered through the whole pool.
using Lanes = std::vector<std::vector<Bar>>;

struct GanttChart {
    struct Node {
        NodeRef ref;
        std::uint32_t firstLane = 0;
        std::uint32_t lanes = 0;
        LoadCurve load;
    };
    struct Group {
        std::vector<std::string> nodeNames; ///< By index. Without them, nodes go by number.
        std::vector<Node> nodes;            ///< Only those in use.
        LoadCurve load;
    };
    struct KindTotal {
        KindId kind;
        std::size_t attempts = 0;
        double coreSeconds = 0;
    };

    GanttChart(std::shared_ptr<const TaskGraph> taskGraph, Pool machines, Timeline told,
               const std::vector<CoreBlock>& blocks);

    /// The same lanes with only the bars of some tasks.
    Lanes lanesWith(const std::function<bool(TaskId)>& wanted) const;

    std::shared_ptr<const TaskGraph> graph;
    Pool pool;
    Timeline timeline;
    Lanes lanes;
    IdVector<ClusterId, Group> clusters;
    LoadCurve busyCores;
    LoadCurve waitingTasks;
    LoadCurve activeTransfers;
    std::vector<KindTotal> kinds; ///< Those on show, the largest first.
    IdVector<TaskId, std::vector<Bar>> barsOf;
    IdVector<TaskId, std::optional<Interval>> waitOf;     ///< Before its last attempt.
    IdVector<EdgeId, std::optional<Interval>> transferOf; ///< The last one.
    /// The pool is only what records show of it: its size, its speed, its transfers and which core
    /// ran what are unknown.
    bool fromRecords = false;
    bool roomForWaits = false; ///< Each bar's lanes are free during its wait, which is drawn there.

    /// For each lane, in order: where a job's wait in a batch queue is drawn. That is the part of
    /// it in which the lane is free.
    std::vector<std::vector<Interval>> queueWaits;
};

} // namespace forerun
