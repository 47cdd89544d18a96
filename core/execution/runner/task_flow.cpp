#include "core/execution/runner/task_flow.h"

namespace forerun {

TaskFlow::TaskFlow(std::shared_ptr<const RunPlan> plan, const IdVector<TaskId, TaskState>& states)
    : plan_(std::move(plan)), dag_(plan_->dag()), dispatcher_(plan_->itinerary),
      ranks_(states.size()), parentsLeft_(states.size()), isLost_(states.size()),
      holds_(plan_->itinerary.holds.size()) {
    for (const auto& [parent, child] : dag_.arcs()) {
        parentsLeft_[child] += states[parent] == TaskState::Finished ? 0 : 1;
    }
    std::size_t rank = 0;
    for (const TaskId task : plan_->itinerary.order) {
        ranks_[task] = rank++;
        if (const auto hold = plan_->itinerary.legs[task].hold) {
            ++holds_[*hold].tasksLeft;
        }
        const TaskState state = states[task];
        if (state == TaskState::Queued || state == TaskState::Running) {
            dispatcher_.start(task);
            callHoldOf(task);
        } else if (state != TaskState::Pending) {
            isLost_[task] = state != TaskState::Finished;
            pass(task);
        } else if (parentsLeft_[task] == 0) {
            makeReady(task);
        }
    }
}

void TaskFlow::pass(TaskId task) {
    dispatcher_.pass(task);
    if (const auto hold = plan_->itinerary.legs[task].hold) {
        --holds_[*hold].tasksLeft;
    }
}

void TaskFlow::callHoldOf(TaskId task) {
    if (const auto hold = plan_->itinerary.legs[task].hold) {
        holds_[*hold].isCalledFor = true;
    }
}

bool TaskFlow::isDue(HoldId hold, double now) const {
    return hasTasksLeft(hold) &&
           (holds_[hold].isCalledFor || plan_->itinerary.holds[hold].asked <= now);
}

void TaskFlow::makeReady(TaskId task) {
    callHoldOf(task);
    if (isDispatched(task)) {
        dispatcher_.ready(task);
    } else {
        due_.push_back(task);
    }
}

void TaskFlow::release(TaskId task) {
    if (isDispatched(task)) {
        dispatcher_.stop(task);
    }
}

std::vector<TaskId> TaskFlow::takeDue() {
    while (const auto task = dispatcher_.startNext()) {
        due_.push_back(*task);
    }
    std::ranges::sort(due_, {}, [&](TaskId task) { return ranks_[task]; });
    return std::exchange(due_, {});
}

void TaskFlow::finish(TaskId task) {
    release(task);
    pass(task);
    for (const EdgeId edge : dag_.outgoing(task)) {
        if (const TaskId child = dag_.arcs()[edge].to; --parentsLeft_[child] == 0) {
            makeReady(child);
        }
    }
}

void TaskFlow::tryAgain(TaskId task) {
    release(task);
    makeReady(task);
}

void TaskFlow::fail(TaskId task) {
    release(task);
    for (std::vector<TaskId> lost{task}; !lost.empty();) {
        const TaskId next = lost.back();
        lost.pop_back();
        pass(next);
        for (const EdgeId edge : dag_.outgoing(next)) {
            if (const TaskId child = dag_.arcs()[edge].to; !isLost_[child]) {
                isLost_[child] = true;
                lost.push_back(child);
            }
        }
    }
}

} // namespace forerun
