// What a scheduler is asked: a graph, a pool, a cost table, and the state to start from.
#pragma once

#include "core/prediction/cost_table.h"
#include "core/timeline/timeline.h"

#include <set>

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
        int line = 0; ///< In the workflow's file, if it comes from there.
    };

    double now = 0;
    std::vector<Started> started;
    std::vector<BusyNode> busyNodes;
    std::vector<Pin> pins;
    IdVector<HoldId, Hold> holds; ///< Those of the kind `Ahead` are passed over.
    std::set<TaskId> ahead;       ///< These wait in the queue while their parents run.
};

class Problem {
public:
    /// Throws `InputError` for a task that fits no node, or a state that cannot hold.
    Problem(const Workload& workload, Pool pool, StartState state, Warnings& warnings,
            const Progress& progress = {}, Aim aim = {});

    /// The same, but that the tasks of that kind take `factor` times as long.
    Problem withKindScaled(KindId kind, double factor) const;
    Problem withWidths(IdVector<TaskId, int> widths) const;
    Problem withHolds(IdVector<HoldId, Hold> holds) const;
    Problem withAhead(std::set<TaskId> tasks) const;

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
    /// The task's shapes on a cluster, narrowest first; none if it cannot or may not run there.
    std::span<const Cost> choicesOn(TaskId task, ClusterId cluster) const {
        const StartState::Pin* pin = pins_.empty() ? nullptr : pinOf(task);
        return pin == nullptr || pin->cluster == cluster ? costs_.choices(task, cluster)
                                                         : std::span<const Cost>();
    }
    /// The widest of those within `width` cores, or else the narrowest. Null if there are none.
    const Cost* costOn(TaskId task, ClusterId cluster, int width) const {
        const std::span<const Cost> choices = choicesOn(task, cluster);
        std::size_t count = choices.size();
        while (count > 1 && choices[count - 1].width() > width) {
            --count;
        }
        return count > 0 ? &choices[count - 1] : nullptr;
    }
    const Cost* costOn(TaskId task, ClusterId cluster) const {
        return costOn(task, cluster, widths_[task]);
    }
    /// The cores that each task is allotted, unless a search finds better.
    const IdVector<TaskId, int>& widths() const { return widths_; }

    /// How long it takes to bring the inputs that other clusters hold.
    double fetchSeconds(TaskId task, ClusterId cluster) const;
    double inputsArrive(TaskId task, ClusterId cluster) const {
        return state_.now + (heldInputs_.empty() ? 0 : fetchSeconds(task, cluster));
    }

    /// Whether the cluster has a queue that makes jobs wait, or holds that spare them that.
    bool isShared(ClusterId cluster) const { return isShared_[cluster]; }
    bool hasSharedClusters() const { return std::ranges::count(isShared_, true) > 0; }
    /// For a task outside every hold, which has its data at `ready`.
    double leavesQueue(TaskId task, const Cost& cost, double ready) const {
        return state_.ahead.contains(task) ? std::max(ready, state_.now + cost.wait)
                                           : ready + cost.wait;
    }

    /// As much of the edge's data as is known.
    double bytesOn(EdgeId edge) const { return bytes_[edge]; }
    /// `Pool::channel`, looked up in a table.
    const Channel& channel(ClusterId from, ClusterId to) const { return channels_[from][to]; }
    double transferSeconds(EdgeId edge, const Place& from, const Place& to) const {
        return from.sharesNodeWith(to) ? 0
                                       : channel(from.cluster, to.cluster).seconds(bytes_[edge]);
    }

private:
    struct HeldInput {
        ClusterId site;
        double bytes = 0;
    };

    void findHeldInputs(const Workload& workload);
    void findOpenTasks();
    void findSharedClusters();
    void checkState() const;
    void indexPins();
    [[noreturn]] void refuse(TaskId task, std::string_view problem, std::string remedy,
                             int line = 0) const;

    std::shared_ptr<const TaskGraph> graph_;
    Pool pool_;
    CostTable costs_;
    StartState state_;
    IdVector<EdgeId, double> bytes_;
    IdVector<ClusterId, IdVector<ClusterId, Channel>> channels_;
    std::map<TaskId, StartState::Pin> pins_;
    std::map<TaskId, std::vector<HeldInput>> heldInputs_;
    IdVector<TaskId, int> widths_;
    IdVector<ClusterId, bool> isShared_;
    IdVector<TaskId, bool> isOpen_;
    std::vector<TaskId> openTasks_;
    std::vector<TaskId> unknownTasks_;
};

/// How many tasks of that cost fit one node of the cluster together.
int abreastOn(const Cluster& cluster, const Cost& cost);

/// An idle pool, with its reservations and the workflow's pins. Pins for another pool, and
/// reservations that are over, are left out with a warning.
StartState pinnedState(const TaskGraph& graph, const Pool& pool, Warnings& warnings);

} // namespace forerun
