// The states that a run's tasks give the cards of a picture. Tasks are matched by name, since the
// workflow may have been edited since the launch.
#pragma once

#include "core/project/runs/run_totals.h"
#include "widgets/dag/graph_picture.h"

namespace forerun {

struct RunSnapshot;

class CardStates {
public:
    /// By card; empty if either is null. Names are matched once for each picture and run.
    std::vector<StateCounts> of(const std::shared_ptr<const GraphPicture>& picture,
                                const RunSnapshot* snapshot);

private:
    std::weak_ptr<const GraphPicture> picture_;
    std::weak_ptr<const TaskGraph> tasksOfRun_;
    std::vector<std::pair<TaskId, int>> cards_; ///< For each task of the run that has one.
};

} // namespace forerun
