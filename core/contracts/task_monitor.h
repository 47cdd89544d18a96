// Holds one attempt at a task to its contract. Its memory does not grow with the attempt's length.
#pragma once

#include "core/contracts/rank_monitor.h"

#include <deque>

namespace forerun {

class TaskMonitor {
public:
    /// `arbiter` must outlive it.
    TaskMonitor(const Contract& contract, Arbiter& arbiter);

    /// What the attempt found as it began.
    void begin(std::optional<double> inputBytes, std::optional<int> allowedCores);
    /// One that is no later than the last is passed over, and gives false.
    bool add(const UsageSample& sample);
    /// It is weighed with the sample that follows it.
    void add(const Report& report);
    /// The attempt is known to have lasted that long. Silence alone breaks no contract.
    void reach(double elapsed);

    /// Those that stand now, at most one for each cause.
    const std::vector<Breach>& breaches() const { return breaches_; }
    /// The latest of each clause that could be measured.
    const std::vector<Reading>& readings() const { return readings_; }
    const RankMonitor& ranks() const { return ranks_; }

private:
    Exertion effortOfLast(double seconds) const;
    bool stands(Clause clause) const;
    void raise(Breach breach);
    void gatherBreaches();
    void judgeCores(const Exertion& step);
    void judgeRanks();

    Contract contract_;
    Arbiter* arbiter_;
    Policy coresPolicy_;
    RankMonitor ranks_;
    std::vector<Report> reports_; ///< Since the last sample.
    std::optional<int> allowedCores_;
    UsageSample last_;
    Exertion whole_;
    std::deque<Exertion> steps_; ///< The latest few.
    double stretch_ = 1; ///< Of the promised time, by an oversized input that is already reported.
    double elapsed_ = 0;
    bool isOverdue_ = false;
    std::vector<Breach> own_; ///< Those of the task as a whole.
    std::vector<Breach> breaches_;
    std::vector<Reading> readings_;
};

} // namespace forerun
