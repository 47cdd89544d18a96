// What so many nodes of each cluster would cost, and how likely they are to meet a deadline.
#pragma once

#include "core/planning/sampling.h"
#include "core/scheduling/algorithms/algorithms.h"

namespace forerun {

inline constexpr double defaultConfidence = 0.95;

struct DeadlineQuestion {
    double deadline = 0;
    double confidence = defaultConfidence;
    std::string algorithm; ///< Empty means the default.
    Sampling sampling;     ///< Its count of samples is for the confirmation.
    Effort effort;         ///< Likewise.
};

struct Tender {
    /// From the rehearsals of its plan.
    struct Odds {
        Range finish;
        double probability = 0; ///< Of meeting the deadline.
        double sureBy = 0;      ///< The time that it meets with the confidence asked.
        std::size_t samples = 0;
    };

    NodeCounts nodes;
    std::optional<double> percentile; ///< Planned on, where the workflow's own aim did not do.
    double makespan = 0;              ///< With every task at its mean.
    double coreSeconds = 0;           ///< All of its cores are held until then.
    std::optional<double> cost;       ///< Unknown if a cluster in use has no price.
    double costToRank = 0;            ///< An unknown price counts as the highest known one.
    double shrinkable = 0;            ///< See `shrinkableSeconds`.
    std::optional<Odds> odds;

    int totalNodes() const;
    /// A tie goes to fewer nodes.
    bool isCheaperThan(const Tender& other) const;
};

/// Makes tenders for one question. Any thread may use it.
class Estimator {
public:
    /// All three must outlive it.
    Estimator(const Workload& workload, const Pool& pool, const DeadlineQuestion& question);

    // Each gives nothing if those nodes cannot run the workflow.

    /// With a quick plan, and no odds.
    std::optional<Tender> price(const NodeCounts& nodes, const Progress& progress) const;
    /// With a quick plan, and odds from as few rehearsals as tell whether it may do.
    std::optional<Tender> screen(const NodeCounts& nodes, const Progress& progress) const;
    /// With the plan that a run would get, and many rehearsals that no screening has seen.
    Tender confirm(const Tender& screened, const Progress& progress) const;

    bool meets(const Tender& tender) const;

private:
    enum class Stage : std::uint8_t { Price, Screen, Confirm };

    std::optional<Tender> make(const NodeCounts& nodes, std::optional<double> percentile,
                               Stage stage, const Progress& progress) const;
    void addCost(Tender& tender) const;

    const Workload& workload_;
    const Pool& pool_;
    const DeadlineQuestion& question_;
    bool spreadsDiffer_;
};

} // namespace forerun
