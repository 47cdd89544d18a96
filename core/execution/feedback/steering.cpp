#include "core/execution/feedback/steering.h"

#include "core/base/text.h"
#include "core/execution/feedback/replan.h"
#include "core/execution/feedback/requests.h"
#include "core/execution/slurm/site.h"

#include <iostream>

namespace forerun {
namespace {

constexpr double secondsBetweenLooks = 0.1;
constexpr double secondsBetweenSearches = 5;

/// Those that would get their first task. No executor is at work on them yet.
std::set<ClusterId> untriedClustersOf(const Proposal& proposal, const Run& run) {
    std::set<ClusterId> clusters;
    for (const TaskId task : proposal.moved) {
        if (proposal.plan.clusterOf(task).slurm) {
            clusters.insert(proposal.plan.itinerary.legs[task].place.cluster);
        }
    }
    for (const Itinerary::Leg& leg : run.plan->itinerary.legs) {
        clusters.erase(leg.place.cluster);
    }
    std::erase_if(clusters,
                  [&](ClusterId id) { return slurm::knownSite(run.folder, id).has_value(); });
    return clusters;
}

} // namespace

Steering::Steering(Chronicle& chronicle, const RunContext& context)
    : chronicle_(chronicle), context_(context) {
    for (const Action action : {Action::Replan, Action::Avoid, Action::Restart}) {
        violationsSeen_[action] = run().history.violations().size();
    }
}

Steering::~Steering() {
    stop_.request_stop();
}

bool Steering::tend(bool isLaunching) {
    if (context_.now() < nextLook_) {
        return false;
    }
    nextLook_ = context_.now() + secondsBetweenLooks;
    takeRequests();
    if (!isLaunching) {
        refuseRequests("the run starts no more tasks");
        offer(nullptr);
        return false;
    }
    if (job_) {
        return job_->result.wait_for(std::chrono::seconds(0)) != std::future_status::timeout &&
               conclude(*std::exchange(job_, std::nullopt));
    }
    if (auto errand = nextErrand()) {
        start(std::move(*errand));
    }
    return false;
}

void Steering::finish() {
    takeRequests();
    refuseRequests("the run has ended");
}

void Steering::takeRequests() {
    for (ReplanRequest& request : takeReplanRequests(run())) {
        requests_.push_back({Action::Replan, std::move(request.wishes), std::move(request.id)});
    }
}

void Steering::refuseRequests(const std::string& reason) {
    if (job_ && stop_.request_stop() && !job_->errand.request.empty()) {
        refuse(job_->errand, reason);
    }
    for (const Errand& errand : std::exchange(requests_, {})) {
        refuse(errand, reason);
    }
}

std::optional<Errand> Steering::nextErrand() {
    if (!requests_.empty()) {
        Errand errand = std::move(requests_.front());
        requests_.pop_front();
        return errand;
    }
    const RunHistory& history = run().history;
    const std::vector<ViolationFacts>& violations = history.violations();
    if (context_.now() < nextErrand_) {
        return std::nullopt;
    }
    for (const Action action : {Action::Avoid, Action::Restart}) {
        std::size_t& seen = violationsSeen_[action];
        while (run().plan->options.reactions.has(action) && seen < violations.size()) {
            if (auto errand = errandFor(action, violations[seen++], run())) {
                return errand;
            }
        }
    }
    if (context_.now() < nextSearch_) {
        return std::nullopt;
    }
    const bool hasNew =
        std::exchange(violationsSeen_[Action::Replan], violations.size()) < violations.size();
    return hasNew || history.offer() || history.hasStandingViolation() ? std::optional(Errand())
                                                                       : std::nullopt;
}

Run Steering::snapshot() const {
    Run copy = run();
    copy.now = std::max(context_.now(), copy.history.latestTime());
    copy.taskStates = taskStatesOf(*copy.plan, copy.history);
    return copy;
}

// If this fails, the tasks stay where they are, and Slurm gets them as ordinary jobs.
void Steering::planWithout(const std::map<HoldId, std::string>& refusals) {
    Errand errand;
    std::string told;
    for (const auto& [id, words] : refusals) {
        errand.wishes.refused.insert(id);
        const ClusterId cluster = run().plan->itinerary.holds[id].cluster;
        told += fmt::format("A reservation on {} was refused: {}. ",
                            inQuotes(run().plan->pool.clusters[cluster].name), words);
    }
    ActionTaken action{
        .time = context_.now(), .done = false, .text = told + "Its tasks will queue."};
    try {
        Proposal proposal = plan(snapshot(), errand);
        ActionTaken replan{.time = action.time,
                           .text = fmt::format("{}The new plan does without it, and {}.", told,
                                               changesOf(proposal)),
                           .revision = proposal.plan.revision};
        if (!chronicle_.revise(std::make_shared<const RunPlan>(std::move(proposal.plan)),
                               {replan})) {
            return;
        }
    } catch (const InputError& error) {
        std::cerr << "No re-plan can be made: " << error.what() << '\n';
    }
    chronicle_.record(action);
}

void Steering::start(Errand errand) {
    auto snapshot = std::make_shared<const Run>(this->snapshot());
    // Where no thread can be had, this defers the work until `conclude` instead of throwing.
    auto result = std::async([this, snapshot, errand] { return plan(*snapshot, errand); });
    job_ = {std::move(errand), std::move(snapshot), std::move(result)};
}

// A task that is sent to a cluster which does not answer would fail. So before a plan is taken up,
// its new clusters are tried, and one that fails is planned without.
Proposal Steering::plan(Run run, const Errand& errand) {
    const Progress progress(stop_.get_token());
    if (!costs_) {
        costs_ = std::make_shared<const RunCosts>(run, progress);
    }
    while (true) {
        Proposal proposal = proposeReplan(run, *costs_, errand.wishes, progress);
        const bool mayBeTakenUp =
            !errand.isSearch() ||
            (proposal.isWorthwhile() && run.plan->options.reactions.has(Action::Replan));
        const std::set<ClusterId> untried = untriedClustersOf(proposal, run);
        if (!mayBeTakenUp || untried.empty()) {
            return proposal;
        }
        for (const ClusterId cluster : untried) {
            try {
                slurm::setUpSite(context_, cluster, stop_.get_token());
            } catch (const slurm::HostError& error) {
                std::cerr << "A re-plan leaves out a cluster: " << error.what() << '\n';
                run.history.add(Trouble{run.now, cluster, error.what()});
            }
        }
    }
}

// Unasked, planning takes at most a fifth of the time, and mere searching a fiftieth.
bool Steering::conclude(Job job) {
    const double now = context_.now();
    const double cost = std::max(0.0, now - job.run->now - secondsBetweenLooks);
    nextErrand_ = now + (4 * cost);
    nextSearch_ = now + std::max(secondsBetweenSearches, 50 * cost);
    std::optional<Proposal> proposal;
    try {
        proposal = job.result.get();
    } catch (const InputError& error) {
        const Diagnostic& why = error.diagnostic();
        refuse(job.errand, job.errand.request.empty() ? why.problem : why.message());
    } catch (const std::exception& error) {
        refuse(job.errand, std::string("planning failed: ") + error.what());
    }
    return proposal && adopt(std::move(*proposal), job);
}

bool Steering::adopt(Proposal proposal, const Job& job) {
    const Errand& errand = job.errand;
    catchUp(proposal, *job.run, run());
    if (errand.isSearch() &&
        !(proposal.isWorthwhile() && run().plan->options.reactions.has(Action::Replan))) {
        offer(proposal.isWorthwhile() ? &proposal : nullptr);
        return false;
    }
    if (errand.wishes.empty() && !proposal.gains()) {
        refuse(errand, proposal.gain ? "no other plan would end sooner"
                                     : "no gain is known, as some tasks have no time or model");
        offer(nullptr);
        return false;
    }
    if (!errand.wishes.empty() && proposal.avoided.empty() && proposal.restarts.empty()) {
        refuse(errand, errand.wishes.restart.empty() ? "it avoids that already"
                                                     : "the task has ended meanwhile");
        return false;
    }
    const std::vector<ActionTaken> actions = actionsOf(proposal, errand, run(), context_.now());
    const auto fault =
        chronicle_.revise(std::make_shared<const RunPlan>(std::move(proposal.plan)), actions);
    if (fault) {
        refuse(errand, fault->message());
    }
    return !fault;
}

// An offer is renewed only when it has changed enough to matter, or it would fill the journal.
void Steering::offer(const Proposal* proposal) {
    constexpr double tellingChange = 0.2;
    const std::optional<ReplanOffer>& open = run().history.offer();
    if (proposal == nullptr) {
        chronicle_.record(ReplanOffer{context_.now()});
    } else if (!open || std::abs(*proposal->gain - *open->gain) > tellingChange * *open->gain ||
               open->text != changesOf(*proposal)) {
        chronicle_.record(ReplanOffer{context_.now(), proposal->gain, changesOf(*proposal)});
    }
}

// No one waits for a search, so its faults go to the log. Only a user hears the same reason twice.
void Steering::refuse(const Errand& errand, const std::string& reason) {
    const bool isNew = !errand.request.empty() || refusalsTold_.insert(reason).second;
    if (errand.isSearch()) {
        std::cerr << (isNew ? "No re-plan can be offered: " + reason + '\n' : "");
        offer(nullptr);
    } else if (isNew) {
        chronicle_.record(refusalOf(errand, reason, context_.now()));
    }
}

} // namespace forerun
