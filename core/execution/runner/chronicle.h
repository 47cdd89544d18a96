// The runner's hold on a run: what it records goes to the journal and to the history alike.
#pragma once

#include "core/execution/run/journal.h"
#include "core/execution/run/run.h"

namespace forerun {

class Chronicle {
public:
    /// Records that a runner has started, at `now`.
    Chronicle(Run run, double now);

    /// Only its folder, plan and history are kept up to date.
    const Run& run() const { return run_; }
    const RunFolder& folder() const { return run_.folder; }
    const RunPlan& plan() const { return *run_.plan; }
    const RunHistory& history() const { return run_.history; }
    bool isCancelAsked() const;

    /// False for what is known already.
    bool record(const JournalEntry& entry);
    /// Readers see it at once, and the disk within seconds: the keepers' own records make up for
    /// what a power cut takes.
    void flush();
    void end(double now, RunState state);

private:
    Run run_;
    JournalWriter journal_;
    std::optional<double> unsyncedSince_;
};

} // namespace forerun
