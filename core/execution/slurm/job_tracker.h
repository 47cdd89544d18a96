// Follows a cluster's attempts from their submission until they are over.
#pragma once

#include "core/execution/slurm/hold_desk.h"
#include "core/execution/slurm/ledger.h"
#include "core/execution/slurm/verdict.h"

namespace forerun::slurm {

/// It tells the inbox of jobs and of starts. Ends are left to the caller, who may have files to
/// fetch first. Its calls throw `HostError` and `Cancelled`.
class JobTracker {
public:
    struct News {
        std::vector<Finding> over;
        std::vector<Order> unsubmitted; ///< They seemed to be submitted, but were not.
        std::string holdUp;             ///< Why some job will never start as things are.
        bool any = false;
    };

    JobTracker(const RunContext& run, ClusterId cluster, const Site& site, std::stop_token stop);

    /// Reads the ledger, unless it is known to be as we left it. Returns whether it did.
    bool catchUp();
    /// Follows the attempt if it has been submitted, by whomever. It must have caught up.
    bool adopt(const Order& order);
    /// Follows them, unless the queue is full or the array too large.
    SbatchAnswer submit(const std::vector<Order>& orders);
    /// When `cancelling`, it also cancels every job of the run that it finds.
    void poll(bool cancelling);
    /// Polls cancel its job, once it has one.
    void stop(AttemptId attempt) { stopping_.insert(attempt); }
    const std::set<AttemptId>& stopping() const { return stopping_; }
    /// Returns whether a poll is needed, to keep the waiting jobs off these nodes.
    bool exclude(const std::vector<std::string>& nodes);
    void hold(const HoldOrders& holds) { desk_.want(holds); }
    /// Submits and gives back allocations. It must have caught up.
    void tendHolds();

    /// What polls have found since the last call.
    News takeNews();

    std::size_t size() const { return followed_.size(); }
    bool needsPolls() const { return !followed_.empty() || desk_.hasAllocations(); }
    bool hasCaughtUp() const { return caughtUp_; }

private:
    struct Followed {
        Order order;
        Slot slot;
        bool submissionTold = false;
        bool startTold = false;
        bool successSeen = false;
        bool handedOver = false; ///< Only its job's end is left to tell.
        std::optional<double> missedSince;
        std::string lastState;
        bool isStranded = false;
    };

    void note(Batch batch);
    std::vector<Query> queries();
    void settleDoubts(const std::vector<Query>& queries, const Survey& survey, bool cancelling);
    void cancelListed(const Survey& survey) const;
    void cancelStopped(const Survey& survey) const;
    void applyExclusions(const Survey& survey);
    /// Returns whether it has been followed to the end.
    bool advance(Followed& followed, const Traces& traces, const Survey& survey, bool cancelling);
    void tellProgress(Followed& followed, const Traces& traces, double skew);
    bool hasWaitedForFiles(Followed& followed) const;

    const RunContext& run_;
    ClusterId cluster_;
    Site site_;
    Ledger ledger_;
    HoldDesk desk_;
    bool caughtUp_ = false;
    std::map<int, Batch> batches_;
    std::map<int, double> doubtedSince_;
    std::map<AttemptId, Slot> slots_;
    std::map<AttemptId, Followed> followed_;
    std::set<AttemptId> stopping_;
    bool exclusionsApplied_ = true;
    AttemptId nextLog_;
    News news_;
};

} // namespace forerun::slurm
