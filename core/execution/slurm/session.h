// Takes a cluster's attempts through their stages, once its site is set up: inputs out, submission,
// polls, results back.
#pragma once

#include "core/execution/slurm/remote/courier.h"
#include "core/execution/slurm/remote/staging.h"
#include "core/execution/slurm/submitter.h"

namespace forerun::slurm {

/// For one thread. Its couriers have their own, and call `wake` when `step` has something to do.
class Session {
public:
    Session(const RunContext& run, ClusterId cluster, const Site& site, Troubles& troubles,
            const std::stop_token& stop, std::function<void()> wake);

    void add(const std::vector<Order>& orders);
    /// Takes all attempts that have not ended.
    void cancel(const std::vector<AttemptId>& attempts);
    void stop(AttemptId attempt);
    void exclude(const std::vector<std::string>& nodes);
    void hold(const HoldOrders& holds) { tracker_.hold(holds); }

    /// Does what is due, and returns when more will be. Throws `HostError` and `Cancelled`.
    std::optional<double> step();
    /// What need not wait for a host that has stopped answering.
    void stepWithoutHost();

private:
    void placeNewOrders();
    double nextPollTime();
    void poll();
    void passNewsOn();
    void send(const std::vector<Order>& orders, const std::stop_token& stop);
    void fetch(const std::vector<Finding>& findings, const std::stop_token& stop);
    void conclude(const Finding& finding);
    std::optional<double> dueTime() const;

    const RunContext& run_;
    Troubles& troubles_;
    std::function<void()> wake_;
    JobTracker tracker_;
    Submitter submitter_;
    Staging staging_;
    std::set<AttemptId> known_;
    std::vector<Order> new_; ///< Not yet looked up in the ledger.
    BackOff pollBackOff_;
    double began_;
    double pollTime_ = 0;
    bool cancelling_ = false;
    bool swept_ = false; ///< The queue has been searched for jobs to cancel.
    std::optional<double> fetchDeadline_;
    bool fetchingEnded_ = false;

    std::mutex mutex_;
    std::vector<Order> staged_; ///< From the sender's thread.
    Courier<Order> sender_;
    Courier<Finding> fetcher_;
};

/// Ends an attempt that never became a job, with the cause in its log as well.
void tellNotSubmitted(const RunContext& run, AttemptId attempt, const std::string& cause,
                      Retry retry);
void tellCancelled(const RunContext& run, AttemptId attempt);

} // namespace forerun::slurm
