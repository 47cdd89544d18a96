// Which tasks of a run are due. It knows nothing of attempts, processes or files.
#pragma once

#include "core/execution/run/run.h"
#include "core/planning/dispatcher.h"

namespace forerun {

/// On this computer a task is due when the dispatcher gives it room. Slurm shares out its own
/// nodes, so there a task is due as soon as its parents have finished, and ages in the queue
/// meanwhile.
class TaskFlow {
public:
    /// Goes on from `states`.
    TaskFlow(std::shared_ptr<const RunPlan> plan, const IdVector<TaskId, TaskState>& states);

    /// In planned order. They count as under way from here on.
    std::vector<TaskId> takeDue();

    /// Of a task that is under way.
    Place placeOf(TaskId task) const {
        return plan_->itinerary.legs[task].placeFrom(dispatcher_.nodeOf(task));
    }

    /// Whether it has tasks left, and either one of them has been due or its time has come.
    bool isDue(HoldId hold, double now) const;
    bool hasTasksLeft(HoldId hold) const { return holds_[hold].tasksLeft > 0; }

    // One of these for each task that was under way.
    void finish(TaskId task);
    void tryAgain(TaskId task);
    /// None of its descendants will be due.
    void fail(TaskId task);

private:
    struct HoldState {
        std::size_t tasksLeft = 0;
        bool isCalledFor = false;
    };

    void pass(TaskId task);
    void callHoldOf(TaskId task);
    bool isDispatched(TaskId task) const { return !plan_->clusterOf(task).slurm; }
    void makeReady(TaskId task);
    void release(TaskId task);

    std::shared_ptr<const RunPlan> plan_;
    Dag dag_;
    Dispatcher dispatcher_;
    IdVector<TaskId, std::size_t> ranks_;
    IdVector<TaskId, std::size_t> parentsLeft_;
    IdVector<TaskId, bool> isLost_;
    std::vector<TaskId> due_;
    IdVector<HoldId, HoldState> holds_;
};

} // namespace forerun
