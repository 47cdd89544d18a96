// What the runner asks of whatever starts the attempts on a cluster.
#pragma once

#include "core/execution/run/run_folder.h"
#include "core/execution/runner/inbox.h"

#include <atomic>
#include <map>

namespace forerun {

/// The cluster of each task's latest attempt, or else its planned one. For any thread.
class Whereabouts {
public:
    explicit Whereabouts(std::size_t tasks) : clusters_(tasks) {}

    ClusterId of(TaskId task) const { return clusters_[task.index()]; }
    void set(TaskId task, ClusterId cluster) { clusters_[task.index()] = cluster; }

private:
    std::vector<std::atomic<ClusterId>> clusters_;
};

/// All of it outlives the executors, and may be used from any thread.
struct RunContext {
    const RunFolder& folder;
    const RunPlan& plan; ///< As launched, so its tasks may have moved since.
    const Recipes& recipes;
    Inbox& inbox;
    const Whereabouts& whereabouts;

    const Cluster& clusterOf(TaskId task) const { return plan.pool.clusters[whereabouts.of(task)]; }
    /// Seconds since the run began.
    double now() const;
};

struct Order {
    AttemptId attempt;
    JobRequest request;
    std::string shunnedNode; ///< Slurm's name for the one that it is restarted away from.
    std::optional<HoldId> hold;
};

struct HoldOrder {
    Hold hold;
    JobRequest request;
    int gpus = 0;

    bool operator==(const HoldOrder&) const = default;
};

using HoldOrders = std::map<HoldId, HoldOrder>;

/// It works on a thread of its own, and tells the inbox what happens. Every attempt that it is
/// given ends in an `AttemptEnded`. Destroying it leaves the attempts running.
class Executor {
public:
    virtual ~Executor() = default;

    /// In planned order. An attempt that an earlier runner launched is adopted, whether or not the
    /// journal knows of it, and is never launched again.
    virtual void launch(std::vector<Order> orders) = 0;
    /// All of the cluster's attempts that have not ended, some perhaps an earlier runner's and new
    /// to this executor. No launch follows. Each is told as ended once none of its processes is
    /// left.
    virtual void cancel(std::vector<AttemptId> attempts) = 0;
    /// One that it has been given. It is told as ended like a cancelled one, unless it ends first.
    virtual void stop(AttemptId attempt) = 0;
    /// All the nodes that no attempt is to start on, for an executor that chooses nodes itself.
    virtual void exclude(const std::vector<std::string>& /*nodes*/) {}

    /// All the holds that it is to have now. It gives back those that are no longer among them.
    virtual void hold(const HoldOrders& /*holds*/) {}
};

} // namespace forerun
