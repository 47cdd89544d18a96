// What the runner asks of whatever starts the attempts on a cluster.
#pragma once

#include "core/execution/run/run_folder.h"
#include "core/execution/runner/inbox.h"

namespace forerun {

/// All of it outlives the executors, and may be used from any thread.
struct RunContext {
    const RunFolder& folder;
    const RunPlan& plan;
    const Recipes& recipes;
    Inbox& inbox;

    /// Seconds since the run began.
    double now() const;
};

struct Order {
    AttemptId attempt;
    JobRequest request;
};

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
};

} // namespace forerun
