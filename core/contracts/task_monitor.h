// Holds one attempt at a task to its contract. Its memory does not grow with the attempt's length.
#pragma once

#include "core/contracts/arbiter.h"
#include "core/contracts/contract.h"
#include "core/contracts/policy.h"
#include "core/contracts/usage.h"

#include <deque>

namespace forerun {

/// One clause at one moment. For `Cores` the amounts are cores; for `Input` and `Time`, seconds.
struct Reading {
    Clause clause = Clause::Time;
    double time = 0; ///< Since the attempt began.
    double measured = 0;
    double promised = 0;
    double tolerated = 0;
    std::optional<double> output; ///< From 1, kept, to 0, violated.
};

class TaskMonitor {
public:
    /// `arbiter` must outlive it.
    TaskMonitor(const Contract& contract, Arbiter& arbiter);

    /// What the attempt found as it began.
    void begin(std::optional<double> inputBytes, std::optional<int> allowedCores);
    /// One that is no later than the last is passed over, and gives false.
    bool add(const UsageSample& sample);
    /// The attempt is known to have lasted that long. Silence alone breaks no contract.
    void reach(double elapsed);

    /// Those that stand now, at most one for each cause.
    const std::vector<Breach>& breaches() const { return breaches_; }
    /// The latest of each clause that could be measured.
    const std::vector<Reading>& readings() const { return readings_; }

private:
    Effort effortOfLast(double seconds) const;
    void note(const Reading& reading);
    bool stands(Clause clause) const;
    void raise(Breach breach);
    void judgeCores(const Effort& step);

    Contract contract_;
    Arbiter* arbiter_;
    Policy coresPolicy_;
    std::optional<int> allowedCores_;
    UsageSample last_;
    Effort whole_;
    std::deque<Effort> steps_; ///< The latest few.
    double elapsed_ = 0;
    bool isOverdue_ = false;
    std::vector<Breach> breaches_;
    std::vector<Reading> readings_;
};

} // namespace forerun
