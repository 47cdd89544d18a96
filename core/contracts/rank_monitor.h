// Holds each process that reports to the task's contract. Its memory grows with the count of ranks,
// and not with time.
#pragma once

#include "core/contracts/blame.h"
#include "core/contracts/policy.h"
#include "core/contracts/reading.h"
#include "core/contracts/rules/arbiter.h"
#include "core/contracts/signatures/signature_learner.h"

namespace forerun {

struct RankState {
    Report latest;
    std::optional<Stride> stride; ///< The latest.
    double strideEnded = 0;       ///< The time of the report that ended it.
    /// The latest of `Cores`, `Rate` and `Signature`, as far as its reports allow. While a phase is
    /// being learned, there is none of `Signature`.
    std::vector<Reading> readings;

    /// Whether by then it should have been heard from again.
    bool isSilentAt(double time) const;
};

class RankMonitor {
public:
    /// `arbiter` must outlive it.
    RankMonitor(const Contract& contract, Arbiter& arbiter);

    /// One that is late or repeated is passed over. `lately` is what the whole task did meanwhile.
    void add(const Report& report, const Exertion& lately);
    /// Once the reports of one moment are in, weighs the ranks against each other.
    void conclude(const Exertion& lately);

    const std::map<int, RankState>& ranks() const { return states_; }
    Signature signature() const { return learner_.signature(); }
    const std::optional<Breach>& breach() const { return breach_; }
    /// Those that other load keeps from their cores more than it does the rest.
    std::vector<int> contendedRanks() const;

private:
    struct Case {
        explicit Case(const Report& first, double sensitivity);

        Report anchor;                      ///< Where its stride began.
        std::optional<Behaviour> behaviour; ///< The latest that it has shown.
        std::map<Clause, Policy> policies;
        std::optional<Lag> lag;
        bool isFar = false;   ///< From its behaviour.
        bool isNovel = false; ///< Its latest stride is one to learn from.
    };

    void judge(RankState& state, Case& file);
    void weigh(RankState& state, Case& file, Reading reading, double seconds);
    void judgeCores(RankState& state, Case& file);
    std::optional<double> judgeRate(RankState& state, Case& file);
    void judgeSignature(RankState& state, Case& file);
    void learnFromNovelStrides();
    void accuse(Clause clause, const std::vector<Lag>& lags, const Exertion& lately);

    Contract contract_;
    Arbiter* arbiter_;
    SignatureLearner learner_;
    std::map<int, RankState> states_;
    std::map<int, Case> cases_;
    double latestTime_ = 0;
    bool hasNews_ = false;
    std::optional<Breach> breach_;
    int doubts_ = 0; ///< How often in a row other ranks or another cause were found.
};

} // namespace forerun
