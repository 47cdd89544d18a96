#include "core/execution/runner/runner.h"

#include "core/execution/feedback/alerts.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/steering.h"
#include "core/execution/host.h"
#include "core/execution/run/run_files.h"
#include "core/execution/runner/attempt_state.h"
#include "core/execution/runner/chronicle.h"
#include "core/execution/runner/local_executor.h"
#include "core/execution/runner/orders.h"
#include "core/execution/runner/strays.h"
#include "core/execution/runner/task_flow.h"
#include "core/execution/slurm/reservations.h"
#include "core/execution/slurm/slurm_executor.h"
#include "core/execution/watch/watchdog.h"

#include <iostream>

namespace forerun {
namespace {

constexpr int mostFreeRetries = 3;
constexpr double secondsBetweenCancelChecks = 0.1;

class Runner {
public:
    Runner(Run run, Recipes recipes, double now)
        : chronicle_(std::move(run), now), recipes_(std::move(recipes)) {
        for (const TaskId task : plan().tasks.ids()) {
            const AttemptFacts* last = history().lastAttempt(task);
            whereabouts_.set(task, last != nullptr ? placeOf(plan(), *last).cluster
                                                   : plan().itinerary.legs[task].place.cluster);
        }
    }

    void run() {
        cancelling_ = chronicle_.isCancelAsked();
        takeUpPlan();
        reserveSlots();
        adoptOpenAttempts();
        followPlan();
        launchDue();
        while (open_ > 0) {
            receive(inbox_.take(secondsBetweenCancelChecks));
            if (!cancelling_ && chronicle_.isCancelAsked()) {
                cancelling_ = true;
                adoptOpenAttempts();
            }
            watchContracts();
            react();
            launchDue();
        }
        executors_.clear();
        slurm::giveBackHolds(context_, plan().itinerary.holds);
        receive(inbox_.take(0));
        if (cancelling_) { // A journal that was cut may not know of every attempt.
            killStrays(markOf(plan()));
        }
        steering_.finish();
        if (!cancelling_) { // To cancel a run is not to agree to its commands.
            receive(alerts_.finish(context_.now()));
        }
        chronicle_.end(context_.now(), finalState());
    }

private:
    using OrdersByCluster = std::map<ClusterId, std::vector<Order>>;

    const RunPlan& plan() const { return chronicle_.plan(); }
    const RunHistory& history() const { return chronicle_.history(); }
    bool mayLaunch() const { return !cancelling_ && (plan().options.keepGoing || !hasFailure_); }

    Executor& executorOf(ClusterId cluster) {
        std::unique_ptr<Executor>& executor = executors_[cluster];
        if (!executor) {
            executor = plan().pool.clusters[cluster].slurm ? makeSlurmExecutor(context_, cluster)
                                                           : makeLocalExecutor(context_);
            executor->exclude(avoidedNamesOn(cluster, history().avoided()));
        }
        return *executor;
    }

    void handOver(OrdersByCluster& orders) {
        for (auto& [cluster, some] : orders) {
            if (cancelling_) {
                std::vector<AttemptId> attempts;
                std::ranges::transform(some, std::back_inserter(attempts), &Order::attempt);
                executorOf(cluster).cancel(std::move(attempts));
            } else {
                executorOf(cluster).launch(std::move(some));
            }
        }
    }

    void adoptOpenAttempts() {
        OrdersByCluster orders;
        open_ = 0;
        for (const AttemptFacts& attempt : history().attempts()) {
            if (!attempt.end) {
                orders[whereabouts_.of(attempt.id.task)].push_back(
                    orderOf(chronicle_.run(), attempt));
                ++open_;
            }
        }
        handOver(orders);
    }

    // Before any task goes out, so that a new plan is free to move them all.
    void reserveSlots() {
        std::map<HoldId, std::string> refusals;
        for (const auto& [id, order] : holds_) {
            if (mayLaunch() && order.hold.kind == Hold::Kind::Reservation &&
                flow_->hasTasksLeft(id)) {
                if (auto words = slurm::reserve(context_, id, order.hold)) {
                    refusals[id] = std::move(*words);
                }
            }
        }
        if (!refusals.empty()) {
            steering_.planWithout(refusals);
            takeUpPlan();
        }
        updateHolds();
    }

    void updateHolds() {
        std::map<ClusterId, HoldOrders> due;
        for (const auto& [id, order] : holds_) {
            if (mayLaunch() && flow_->isDue(id, context_.now())) {
                due[order.hold.cluster].emplace(id, order);
                executorOf(order.hold.cluster);
            }
        }
        for (const auto& [cluster, executor] : executors_) {
            executor->hold(due[cluster]);
        }
    }

    void takeUpPlan() {
        const auto states = taskStatesOf(plan(), history());
        flow_.emplace(chronicle_.run().plan, states);
        holds_ = holdOrdersOf(plan(), recipes_);
        hasFailure_ = std::ranges::count(states, TaskState::Failed) > 0;
    }

    // At the start, and after each re-plan.
    void followPlan() {
        takeUpPlan();
        for (const auto& [cluster, executor] : executors_) {
            executor->exclude(avoidedNamesOn(cluster, history().avoided()));
        }
        for (const AttemptFacts& attempt : history().attempts()) {
            if (attempt.isRestarted && !attempt.end) {
                executorOf(whereabouts_.of(attempt.id.task)).stop(attempt.id);
            }
        }
    }

    void react() {
        if (!cancelling_) {
            receive(alerts_.tend(context_.now()));
        }
        if (steering_.tend(mayLaunch())) {
            followPlan();
        }
    }

    // The journal hears of an attempt before its executor does.
    void launchDue() {
        OrdersByCluster orders;
        if (mayLaunch()) {
            for (const TaskId task : flow_->takeDue()) {
                const ClusterId cluster = plan().itinerary.legs[task].place.cluster;
                chronicle_.record(nextAttemptAt(task, flow_->placeOf(task), chronicle_.run(),
                                                recipes_, context_.now()));
                whereabouts_.set(task, cluster);
                orders[cluster].push_back(orderOf(chronicle_.run(), *history().lastAttempt(task)));
                ++open_;
            }
        }
        chronicle_.flush();
        updateHolds();
        handOver(orders);
    }

    // A limit that cannot be raised any further is the task's own fault after all.
    void judge(AttemptEnded& end) const {
        const TaskId task = end.attempt.task;
        const AttemptFacts& attempt = *history().lastAttempt(task);
        const Outcome outcome = end.figures.outcome;
        if (outcome == Outcome::Succeeded || cancelling_) {
            end.last = outcome == Outcome::Succeeded;
            return;
        }
        if (attempt.isRestarted) {
            end.figures.outcome = Outcome::Cancelled;
            end.cause = "it was stopped, to be restarted";
            end.retry = Retry::Free;
            end.last = false;
            return;
        }
        const bool hitLimit = outcome == Outcome::TimedOut || outcome == Outcome::OutOfMemory;
        if (end.retry == Retry::Free && (history().of(task).freeRetriesUsed >= mostFreeRetries ||
                                         (hitLimit && requestAfter(attempt, end.figures, plan(),
                                                                   recipes_) == attempt.request))) {
            end.retry = Retry::IfAllowed;
        }
        end.last =
            end.retry == Retry::Never || (end.retry == Retry::IfAllowed &&
                                          history().of(task).retriesUsed >= recipes_[task].retries);
    }

    void receiveEnd(AttemptEnded& end) {
        judge(end);
        if (!chronicle_.record(end)) {
            return;
        }
        --open_;
        if (end.figures.outcome == Outcome::Succeeded) {
            flow_->finish(end.attempt.task);
        } else if (end.last) {
            hasFailure_ = true;
            flow_->fail(end.attempt.task);
        } else {
            flow_->tryAgain(end.attempt.task);
        }
    }

    void receive(std::vector<JournalEntry> entries) {
        for (JournalEntry& entry : entries) {
            if (auto* end = std::get_if<AttemptEnded>(&entry)) {
                receiveEnd(*end);
            } else {
                chronicle_.record(entry);
            }
        }
    }

    // A fault in the watching must not harm the run, so it only ends the watching.
    void watchContracts() {
        if (context_.now() < nextWatch_) {
            return;
        }
        nextWatch_ = context_.now() + (secondsBetweenCancelChecks / 2);
        try {
            if (!watchdog_) {
                watchdog_.emplace(chronicle_.run());
            }
            receive(watchdog_->look(context_.now()));
        } catch (const std::exception& error) {
            std::cerr << "Contracts are no longer watched: " << error.what() << '\n';
            nextWatch_ = std::numeric_limits<double>::infinity();
        }
    }

    RunState finalState() const {
        const auto states = taskStatesOf(plan(), history());
        if (std::cmp_equal(std::ranges::count(states, TaskState::Finished), states.size())) {
            return RunState::Finished;
        }
        return cancelling_ ? RunState::Cancelled : RunState::Failed;
    }

    Chronicle chronicle_;
    Recipes recipes_;
    std::optional<TaskFlow> flow_;
    HoldOrders holds_;
    bool hasFailure_ = false;
    bool cancelling_ = false;
    std::size_t open_ = 0;
    std::optional<Watchdog> watchdog_;
    double nextWatch_ = 0;
    Inbox inbox_;
    Whereabouts whereabouts_{plan().tasks.size()};
    RunContext context_{chronicle_.folder(), plan().asLaunched(), recipes_, inbox_, whereabouts_};
    Alerts alerts_{chronicle_.run()};
    Steering steering_{chronicle_, context_};
    std::map<ClusterId, std::unique_ptr<Executor>> executors_;
};

} // namespace

void carryOutRun(Run run) {
    Recipes recipes = readRecipes(run.folder, *run.plan);
    const double now = unixTime() - run.plan->began;
    Runner(std::move(run), std::move(recipes), now).run();
}

} // namespace forerun
