// Events, and the attempts, waits and transfers that they add up to. Whatever can tell these
// events, be it a plan or a run, can be drawn as a Gantt chart.
#pragma once

#include "core/pool/pool.h"
#include "core/workflow/ids.h"

#include <unordered_map>
#include <variant>

namespace forerun {

// Times are seconds from the start of the run.

enum class Ending : std::uint8_t {
    Done,
    Failed,  ///< It gave up by itself.
    Stopped, ///< From outside: it was killed or cancelled, or reached a limit.
    NotYet,
};

/// The task has all that it needs, and waits for room on a cluster.
struct TaskReady {
    double time = 0;
    TaskId task;
};
struct TaskStarted {
    double time = 0;
    TaskId task;
    Place place;
};
struct TaskEnded {
    double time = 0;
    TaskId task;
    Ending ending = Ending::Done;
};
struct TransferStarted {
    double time = 0;
    EdgeId edge;
    NodeRef from;
    NodeRef to;
};
struct TransferEnded {
    double time = 0;
    EdgeId edge;
};

using Event = std::variant<TaskReady, TaskStarted, TaskEnded, TransferStarted, TransferEnded>;

struct Interval {
    double start = 0;
    double end = 0;

    double length() const { return end - start; }
    bool operator==(const Interval&) const = default;
};

struct Attempt {
    TaskId task;
    Place place;
    Interval time;
    int number = 1;  ///< 2 for the first retry.
    double wait = 0; ///< Just before it started.
    Ending ending = Ending::NotYet;
};

struct Wait {
    TaskId task;
    ClusterId cluster;
    Interval time;
};

struct Transfer {
    EdgeId edge;
    NodeRef from;
    NodeRef to;
    Interval time;
};

/// Cores of a batch system that are ours for a time, so that the tasks in them need not queue.
struct Hold {
    enum class Kind : std::uint8_t {
        Allocation,  ///< One job for many tasks.
        Ahead,       ///< One task's job, which is submitted before the task is ready.
        Reservation, ///< A slot, in which each task is a job of its own.
    };

    Kind kind = Kind::Allocation;
    ClusterId cluster;
    int firstNode = 0;
    int nodes = 1;
    int cores = 1;    ///< On each node.
    double asked = 0; ///< When its job is submitted, at the latest.
    Interval time;    ///< From its expected start to its limit.
    std::string name; ///< Of a reservation that exists already.

    int totalCores() const { return nodes * cores; }
    bool hasNode(int node) const { return node >= firstNode && node < firstNode + nodes; }

    bool operator==(const Hold&) const = default;
};

using HoldId = Id<struct HoldTag>;

/// "allocation", "ahead" or "reservation"
std::string_view nameOf(Hold::Kind kind);

struct Timeline {
    std::vector<Attempt> attempts; ///< In the order in which they were started.
    std::vector<Wait> waits;
    std::vector<Transfer> transfers;
    double end = 0;
    std::vector<Hold> holds;  ///< Each ends with its last task.
    std::vector<Wait> queued; ///< The part of each wait that a plan expects in a batch queue.
};

/// The events of any one task or edge must come in order; others may be mixed in freely.
class TimelineBuilder {
public:
    void add(Event event);
    /// Attempts and transfers that have not ended last until the latest event.
    Timeline finish() &&;

private:
    struct TaskState {
        std::optional<double> readySince;
        std::optional<std::size_t> openAttempt;
        int attempts = 0;
    };

    void apply(const TaskReady& event);
    void apply(TaskStarted& event);
    void apply(const TaskEnded& event);
    void apply(const TransferStarted& event);
    void apply(const TransferEnded& event);
    TaskState& stateOf(TaskId task);

    Timeline timeline_;
    std::vector<TaskState> tasks_;
    std::unordered_map<std::size_t, std::size_t> openTransfers_; ///< By edge.
};

} // namespace forerun
