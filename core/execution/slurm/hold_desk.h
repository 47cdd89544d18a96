// Keeps the allocations that a cluster is to have, and sends attempts into them and into
// reservations. Whatever goes wrong with a hold, its tasks become ordinary jobs.
#pragma once

#include "core/execution/slurm/ledger.h"

#include <map>
#include <set>

namespace forerun::slurm {

/// Its calls throw `HostError` and `Cancelled`, after which the ledger must be read again.
class HoldDesk {
public:
    HoldDesk(const RunContext& run, ClusterId cluster, Ledger& ledger, std::stop_token stop);

    void want(const HoldOrders& holds) { wanted_ = holds; }
    /// An allocation that the ledger has, from whichever runner.
    void note(const Batch& allocation);
    void see(const Survey& survey);

    /// Submits what is wanted, and gives back what no longer is.
    void tend();
    /// The orders are alike.
    Batch submit(const std::vector<Order>& orders);

    /// Whether an allocation waits or runs, which ends unless it is polled.
    bool hasAllocations() const { return !open_.empty(); }
    /// Whether the job waits for a reservation that is gone.
    bool isStranded(const Order& order, const ListedJob& job) const;

private:
    void open(HoldId id, const HoldOrder& order);

    const RunContext& run_;
    ClusterId cluster_;
    Ledger& ledger_;
    std::stop_token stop_;
    HoldOrders wanted_;
    HoldOrders held_; ///< Those that this runner has had, and not given back.
    std::map<HoldId, Batch> open_;
    std::set<int> noted_;
    bool isSeen_ = true;
};

} // namespace forerun::slurm
