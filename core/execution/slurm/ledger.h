// A cluster's own record of what a run has submitted to it, and the scripts that talk to Slurm.
//
// Neither the journal nor Slurm will do: one may be cut, and the other forgets. So a batch is
// written down on the site, under a lock, before sbatch is called. Reading the ledger also takes
// the turn from all earlier scripts that are still on their way, so what was read stays complete.
#pragma once

#include "core/execution/runner/attempt_state.h"
#include "core/execution/slurm/sbatch.h"
#include "core/execution/slurm/site.h"

namespace forerun::slurm {

/// One call of sbatch: a job, an array with a job for each attempt, or an allocation, which has no
/// attempts. Or else some attempts that were handed to an allocation.
struct Batch {
    int number = 0;
    std::vector<AttemptId> attempts;
    SbatchAnswer answer;
    std::optional<HoldId> hold; ///< If it is an allocation.
    int allocation = 0;         ///< The number of the batch that it was handed to, if it was.

    /// "41", or "41_3" in an array.
    std::string jobOf(std::size_t index) const;
};

struct Slot {
    int batch = 0;
    std::size_t index = 0;

    auto operator<=>(const Slot&) const = default;
};

struct ListedJob {
    std::string id; ///< Of the whole array, if it is in one.
    std::string state;
    std::string reason;
};

struct Query {
    AttemptId attempt;
    Slot slot;
    int allocation = 0; ///< As its batch has it.
    /// Where our copies end, if more of them is wanted.
    std::optional<std::uintmax_t> logFrom;
    std::optional<std::uintmax_t> stateFrom;
};

/// What the site's files say of an attempt.
struct Traces {
    std::optional<AttemptState> state;
    std::string startedJob; ///< The id that a job of its batch left on starting.
    std::string jobOutput;  ///< What Slurm or the keeper itself had to say.
    std::string log;        ///< A stretch of it, with spaces for null bytes.
    std::string samples;    ///< Likewise, of the state file.
    std::string node;       ///< Slurm's name for where it started.
};

struct Survey {
    std::map<Slot, ListedJob> jobs; ///< All of this ledger's that Slurm remembers.
    std::vector<Traces> traces;     ///< For each query, read after the jobs were listed.
    double skew = 0;
};

/// Its calls throw `HostError` and `Cancelled`.
class Ledger {
public:
    Ledger(const RunContext& run, ClusterId cluster, Site site, std::stop_token stop);

    std::vector<Batch> read();
    /// The orders are alike. After a failure, `read` must come before the next one.
    Batch submit(const std::vector<Order>& orders, const std::string& reservation);
    Batch submitAllocation(HoldId id, const HoldOrder& order);
    Batch handTo(const Batch& allocation, const HoldOrder& terms, const std::vector<Order>& orders);

    /// Those for that hold, or all. They end once their tasks have, and at once if they still wait.
    void closeAllocations(std::optional<HoldId> hold) const;
    /// Of an attempt in an allocation.
    void stop(Slot slot) const;
    /// Makes sure that a job of the batch, should one appear after all, does nothing.
    void withdraw(int batch) const;
    Survey survey(const std::vector<Query>& queries) const;
    void cancel(const std::vector<std::string>& jobs) const;
    /// For the batches to come. Returns whether they are other nodes than before.
    bool exclude(const std::vector<std::string>& nodes);
    /// Keeps jobs that still wait off those nodes too, where the site allows that.
    void applyExclusions(const std::vector<std::string>& jobs) const;

private:
    std::filesystem::path folder() const;
    std::string nameMark() const;
    SlurmTarget target() const;
    std::string exclusionOption(const std::vector<std::string>& excluded) const;
    std::string opening(const Batch& batch, std::string_view job) const;
    std::string writingDown(Batch& batch, const std::vector<Order>& orders) const;
    void callSbatch(Batch& batch, std::string script, std::vector<std::string> options,
                    std::string_view name) const;
    Batch submitWith(const std::vector<Order>& orders, const std::vector<std::string>& wishes);
    std::map<Slot, ListedJob> jobsIn(std::string_view listing) const;
    Reply call(std::string_view script) const;

    const RunContext& run_;
    ClusterId cluster_;
    Site site_;
    std::stop_token stop_;
    std::string turn_;
    std::vector<std::string> excluded_;
    int nextBatch_ = 1;
};

} // namespace forerun::slurm
