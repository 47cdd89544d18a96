// What a scheduler is asked: a graph, a pool, a cost table, and the state to start from.
#pragma once

#include "core/prediction/cost_table.h"
#include "core/timeline/timeline.h"

namespace forerun {

struct Placement {
    Place place;
    Interval time;

    bool operator==(const Placement&) const = default;
};

/// How things stand when planning begins. The default is an idle pool at time zero.
struct StartState {
    /// A finished task, or a running one with its expected end. It stays as it is.
    struct Started {
        TaskId task;
        Placement placement;
    };
    /// No new task starts on the node before that time.
    struct BusyNode {
        NodeRef node;
        double until = 0;
    };
    /// The task must run on that cluster, and if a node is given, on that node.
    struct Pin {
        TaskId task;
        ClusterId cluster;
        std::optional<int> node;
    };

    double now = 0;
    std::vector<Started> started;
    std::vector<BusyNode> busyNodes;
    std::vector<Pin> pins;
};

class Problem {
public:
    /// Throws `InputError` for a task that fits no node, or a state that cannot hold.
    Problem(const Workload& workload, Pool pool, StartState state, Warnings& warnings,
            const Progress& progress = {});

    const TaskGraph& graph() const { return *graph_; }
    const Dag& dag() const { return graph_->dag; }
    const Pool& pool() const { return pool_; }
    const CostTable& costs() const { return costs_; }
    const StartState& state() const { return state_; }

    /// The tasks to place, parents first: all but those that have started, those whose time is
    /// unknown, and those that would have to wait for such a one.
    const std::vector<TaskId>& openTasks() const { return openTasks_; }
    bool isOpen(TaskId task) const { return isOpen_[task]; }
    /// The tasks that have not started and whose own time is unknown.
    const std::vector<TaskId>& unknownTasks() const { return unknownTasks_; }
    const StartState::Pin* pinOf(TaskId task) const;
    /// The task's cost on a cluster, or null if it cannot or may not run there.
    const Cost* costOn(TaskId task, ClusterId cluster) const;

    /// As much of the edge's data as is known.
    double bytesOn(EdgeId edge) const { return bytes_[edge]; }
    /// `Pool::channel`, looked up in a table.
    const Channel& channel(ClusterId from, ClusterId to) const { return channels_[from][to]; }
    double transferSeconds(EdgeId edge, const Place& from, const Place& to) const {
        return from.sharesNodeWith(to) ? 0
                                       : channel(from.cluster, to.cluster).seconds(bytes_[edge]);
    }

private:
    void findOpenTasks();
    void checkState() const;
    void indexPins();
    [[noreturn]] void refuse(TaskId task, std::string_view problem, std::string remedy) const;

    std::shared_ptr<const TaskGraph> graph_;
    Pool pool_;
    CostTable costs_;
    StartState state_;
    IdVector<EdgeId, double> bytes_;
    IdVector<ClusterId, IdVector<ClusterId, Channel>> channels_;
    std::map<TaskId, StartState::Pin> pins_;
    IdVector<TaskId, bool> isOpen_;
    std::vector<TaskId> openTasks_;
    std::vector<TaskId> unknownTasks_;
};

} // namespace forerun
