// What a run has shown so far of the times to come: of each kind, of its running attempts, and of
// its nodes. It serves the run's own plan and any other that is weighed against it.
#pragma once

#include "core/execution/outlook/setbacks.h"
#include "core/execution/run/run.h"

namespace forerun {

/// Other load on a node. Its times count from now.
struct NodeLoad {
    Drag drag;
    double attemptEnds = 0; ///< The one that showed it.
    std::string name;       ///< Slurm's.
};

class Prospects {
public:
    /// Both must outlive it.
    Prospects(const RunPlan& plan, const RunHistory& history, double now);

    /// A planned time, corrected by the finished tasks of the kind, or by what its own input has
    /// shown. Nothing if it is unknown even so.
    std::optional<Distribution> corrected(TaskId task, const Distribution& planned) const;
    /// The median time that a running attempt still takes.
    double restOf(const AttemptFacts& attempt) const;
    /// As a multiple of the promised. Unlike a slowdown, it follows the task to any node.
    double workOf(TaskId task) const;
    Setback setbackOf(AttemptId attempt) const;
    const std::map<NodeRef, NodeLoad>& loads() const { return loads_; }
    /// Its holds, moved to when they were really asked for and started. Those that have started are
    /// added to `open`.
    IdVector<HoldId, Hold> holdsOf(const Itinerary& itinerary, std::set<HoldId>& open) const;

    /// What is left of `itinerary`, from now on. Nothing if some time in it is unknown.
    std::optional<Itinerary> restOf(const Itinerary& itinerary,
                                    const IdVector<TaskId, TaskState>& states) const;

private:
    /// The mean and the scatter of some amounts, on a logarithmic scale.
    class LogMoments {
    public:
        void add(double amount);
        double count() const { return count_; }
        /// `prior` counts as so many amounts of 1.
        double geometricMean(double prior = 0) const;
        /// Standard deviation over mean, once there are enough to tell.
        std::optional<double> spread() const;

    private:
        double count_ = 0;
        double sum_ = 0;
        double squares_ = 0;
    };
    struct KindSoFar {
        LogMoments seconds;
        LogMoments ratios; ///< To the predicted medians.
    };

    void learnKinds();
    void findLoads();
    void setUnderWay(Itinerary::Leg& leg, const AttemptFacts& attempt) const;
    Drag dragOn(const Place& place) const;

    const RunPlan& plan_;
    const RunHistory& history_;
    double now_;
    std::map<AttemptId, Setback> setbacks_;
    IdVector<KindId, KindSoFar> kinds_;
    std::map<NodeRef, NodeLoad> loads_;
};

} // namespace forerun
