#include "core/timeline/timeline.h"

#include <array>
#include <utility>

namespace forerun {

std::string_view nameOf(Hold::Kind kind) {
    constexpr std::array names{"allocation", "ahead", "reservation"};
    return names[static_cast<std::size_t>(kind)];
}

void TimelineBuilder::add(Event event) {
    std::visit(
        [this](auto& details) {
            timeline_.end = std::max(timeline_.end, details.time);
            apply(details);
        },
        event);
}

Timeline TimelineBuilder::finish() && {
    for (const TaskState& task : tasks_) {
        if (task.openAttempt) {
            timeline_.attempts[*task.openAttempt].time.end = timeline_.end;
        }
    }
    for (const auto& [edge, transfer] : openTransfers_) {
        timeline_.transfers[transfer].time.end = timeline_.end;
    }
    return std::move(timeline_);
}

TimelineBuilder::TaskState& TimelineBuilder::stateOf(TaskId task) {
    tasks_.resize(std::max(tasks_.size(), task.index() + 1));
    return tasks_[task.index()];
}

void TimelineBuilder::apply(const TaskReady& event) {
    stateOf(event.task).readySince = event.time;
}

void TimelineBuilder::apply(TaskStarted& event) {
    // A retry ends an attempt whose end was not told.
    apply(TaskEnded{event.time, event.task, Ending::Failed});
    TaskState& state = stateOf(event.task);
    const double since = std::exchange(state.readySince, std::nullopt).value_or(event.time);
    if (since < event.time) {
        timeline_.waits.push_back({event.task, event.place.cluster, {since, event.time}});
    }
    state.openAttempt = timeline_.attempts.size();
    timeline_.attempts.push_back({event.task,
                                  std::move(event.place),
                                  {event.time, event.time},
                                  ++state.attempts,
                                  std::max(0.0, event.time - since)});
}

void TimelineBuilder::apply(const TaskEnded& event) {
    if (const auto attempt = std::exchange(stateOf(event.task).openAttempt, std::nullopt)) {
        timeline_.attempts[*attempt].time.end = event.time;
        timeline_.attempts[*attempt].ending = event.ending;
    }
}

void TimelineBuilder::apply(const TransferStarted& event) {
    openTransfers_[event.edge.index()] = timeline_.transfers.size();
    timeline_.transfers.push_back({event.edge, event.from, event.to, {event.time, event.time}});
}

void TimelineBuilder::apply(const TransferEnded& event) {
    if (const auto open = openTransfers_.extract(event.edge.index())) {
        timeline_.transfers[open.mapped()].time.end = event.time;
    }
}

} // namespace forerun
