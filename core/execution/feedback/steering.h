// The runner's hand on the plan: it offers re-plans, and carries out those that are asked for or
// opted into. Planning has a thread of its own, and no fault in it harms the run.
#pragma once

#include "core/execution/feedback/errands.h"
#include "core/execution/runner/chronicle.h"
#include "core/execution/runner/executor.h"

#include <deque>
#include <future>

namespace forerun {

class RunCosts;

class Steering {
public:
    /// Both must outlive it.
    Steering(Chronicle& chronicle, const RunContext& context);
    Steering(const Steering&) = delete;
    Steering& operator=(const Steering&) = delete;
    ~Steering();

    /// Does what is due, and returns whether the run has a new plan. Cheap to call often.
    /// `isLaunching` says that the run still starts tasks.
    bool tend(bool isLaunching);
    /// Plans anew at once, without the reservations that Slurm has refused in those words.
    void planWithout(const std::map<HoldId, std::string>& refusals);

    /// Answers the requests that the run's end has overtaken.
    void finish();

private:
    struct Job {
        Errand errand;
        std::shared_ptr<const Run> run; ///< As it stood when planning began.
        std::future<Proposal> result;
    };

    const Run& run() const { return chronicle_.run(); }
    void takeRequests();
    std::optional<Errand> nextErrand();
    Run snapshot() const;
    void start(Errand errand);
    Proposal plan(Run run, const Errand& errand);
    bool conclude(Job job);
    bool adopt(Proposal proposal, const Job& job);
    void offer(const Proposal* proposal);
    void refuse(const Errand& errand, const std::string& reason);
    void refuseRequests(const std::string& reason);

    Chronicle& chronicle_;
    const RunContext& context_;
    std::deque<Errand> requests_;
    std::map<Action, std::size_t> violationsSeen_;
    std::set<std::string> refusalsTold_;
    double nextLook_ = 0;
    double nextErrand_ = 0;
    double nextSearch_ = 0;
    std::shared_ptr<const RunCosts> costs_; ///< The planning thread's.
    std::stop_source stop_;
    std::optional<Job> job_;
};

} // namespace forerun
