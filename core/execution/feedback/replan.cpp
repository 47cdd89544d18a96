#include "core/execution/feedback/replan.h"

#include "core/base/text.h"
#include "core/execution/feedback/avoidance.h"
#include "core/execution/feedback/start_state.h"
#include "core/planning/finish_range.h"
#include "core/planning/jobs/packing.h"
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/holds.h"

#include <fmt/format.h>

namespace forerun {
namespace {

using Reach = RunCosts::Reach;

// The run goes on meanwhile, and a proposal takes several plans.
constexpr double shareOfEffort = 0.02;

/// What a plan makes of the nodes that other load holds.
enum class LoadedNodes : std::uint8_t { GetTheirShare, AreLeftAlone };

class Replanner {
public:
    Replanner(const Run& run, const RunCosts& costs, const Wishes& wishes, const Progress& progress)
        : run_(run), plan_(*run.plan), costs_(costs), wishes_(wishes), progress_(progress),
          prospects_(plan_, run.history, run.now) {}

    Proposal best() const {
        Proposal best = draft(LoadedNodes::GetTheirShare);
        if (!prospects_.loads().empty() && best.remaining) {
            Proposal other = draft(LoadedNodes::AreLeftAlone);
            if (other.remaining->median < best.remaining->median) {
                best = std::move(other);
            }
        }
        if (const auto before = timeOfCarryingOn(); before && best.remaining) {
            best.gain = *before - best.remaining->median;
        }
        return best;
    }

private:
    /// What one call of the scheduler starts from.
    struct Terms {
        IdVector<TaskId, TaskState> states;
        IdVector<TaskId, Reach> reaches;
        std::vector<Avoidance> avoided;
        std::vector<AttemptId> restarts;
    };

    [[noreturn]] void refuse(TaskId task, std::string_view problem, std::string remedy) const {
        const std::string& name = plan_.tasks[task].name;
        throw InputError({run_.folder.root.string()},
                         fmt::format("task {} {}", inQuotes(name), problem), std::move(remedy),
                         name);
    }

    // On this computer, a task that is queued is about to run.
    Terms termsAsTheyStand() const {
        Terms terms{run_.taskStates, {}, run_.history.avoided()};
        for (const TaskId task : terms.states.ids()) {
            TaskState& state = terms.states[task];
            const bool isUnderWay = state == TaskState::Queued || state == TaskState::Running;
            if (isUnderWay && run_.history.lastAttempt(task)->isRestarted) {
                state = TaskState::Pending;
            } else if (isUnderWay && !plan_.clusterOf(task).slurm) {
                state = TaskState::Running;
            }
            const bool stays = state == TaskState::Queued || state == TaskState::Running ||
                               state == TaskState::Finished;
            terms.reaches.add(stays ? Reach::OwnCluster : Reach::Anywhere);
        }
        return terms;
    }

    // Slurm would use a loaded node unless it is told not to, and it can only be told for good.
    void avoidLoadedSlurmNodes(std::vector<Avoidance>& avoided) const {
        std::size_t widest = 1;
        for (const Itinerary::Leg& leg : plan_.itinerary.legs) {
            widest = std::max(widest, leg.place.nodes.size());
        }
        for (const auto& [node, load] : prospects_.loads()) {
            if (!load.name.empty() &&
                std::cmp_greater(usableNodesOf(node.cluster, plan_.pool, avoided), widest)) {
                addAvoidance(avoided, {node.cluster, node.index, load.name}, plan_.pool);
            }
        }
    }

    Terms termsFor(LoadedNodes loaded) const {
        Terms terms = termsAsTheyStand();
        for (const Avoidance& place : wishes_.avoid) {
            addAvoidance(terms.avoided, place, plan_.pool);
        }
        if (loaded == LoadedNodes::AreLeftAlone) {
            avoidLoadedSlurmNodes(terms.avoided);
        }
        std::set<AttemptId> restarts(wishes_.restart.begin(), wishes_.restart.end());
        for (const AttemptId id : restarts) {
            const AttemptFacts* attempt = run_.history.find(id);
            if (attempt == nullptr || attempt->end || attempt->isRestarted) {
                refuse(id.task, "has ended or is being restarted", "look at the run again");
            }
        }
        for (const TaskId task : terms.states.ids()) {
            const Place& place = plan_.itinerary.legs[task].place;
            if (terms.states[task] == TaskState::Queued &&
                std::cmp_less(usableNodesOf(place.cluster, plan_.pool, terms.avoided),
                              place.nodes.size())) {
                restarts.insert(run_.history.lastAttempt(task)->id);
            }
        }
        for (const AttemptId id : restarts) {
            terms.states[id.task] = TaskState::Pending;
            terms.reaches[id.task] = Reach::Anywhere;
            terms.restarts.push_back(id);
        }
        return terms;
    }

    // The user's later wish to avoid a node or to restart a task goes before the workflow's pins.
    std::vector<StartState::Pin> pinsThatHold(const Terms& terms) const {
        Warnings toldAtLaunch;
        auto pins = pinnedState(costs_.graph(), plan_.pool, toldAtLaunch).pins;
        std::erase_if(pins, [&](const StartState::Pin& pin) {
            const Place& place = plan_.itinerary.legs[pin.task].place;
            const bool hasLeft = place.cluster != pin.cluster ||
                                 (pin.node && std::ranges::count(place.nodes, *pin.node) == 0);
            return hasLeft ||
                   std::ranges::count(terms.avoided, pin.cluster, &Avoidance::cluster) > 0 ||
                   std::ranges::count(terms.restarts, pin.task, &AttemptId::task) > 0;
        });
        return pins;
    }

    // A hold keeps its number for the whole run. One that is no longer to be had is of no length.
    void addHolds(StartState& state) const {
        std::set<HoldId> open;
        state.holds = prospects_.holdsOf(plan_.itinerary, open);
        std::set<HoldId> inUse;
        for (const TaskId task : plan_.tasks.ids()) {
            const auto hold = plan_.itinerary.legs[task].hold;
            if (hold && run_.taskStates[task] != TaskState::Finished &&
                !wishes_.refused.contains(*hold)) {
                inUse.insert(*hold);
                if (state.holds[*hold].kind == Hold::Kind::Ahead) {
                    state.ahead.insert(task);
                }
            }
        }
        for (const HoldId id : state.holds.ids()) {
            Interval& time = state.holds[id].time;
            time.end = inUse.contains(id) ? time.end : time.start;
        }
    }

    // Without its reservation, a run that has not begun may do best in an allocation.
    Problem packedIfFree(Problem problem) const {
        if (wishes_.refused.empty() || !problem.state().started.empty() ||
            !costs_.graph().workflow->planning.pack) {
            return problem;
        }
        const Sampling sampling{.assumedSpread = plan_.options.assumedSpread};
        return packed(tryJobs(std::move(problem), sampling, progress_), sampling, progress_)
            .problem;
    }

    // No further job is submitted ahead.
    std::optional<HoldId> holdFor(TaskId task, const Problem& problem,
                                  const Placement& placement) const {
        const auto before = plan_.itinerary.legs[task].hold;
        const bool stays =
            before && problem.state().holds[*before].cluster == placement.place.cluster;
        if (stays && (!problem.isOpen(task) || problem.state().ahead.contains(task))) {
            return before;
        }
        return problem.isOpen(task)
                   ? holdAround(problem, placement, *problem.costs().of(task, placement.place))
                   : std::nullopt;
    }

    // A scheduler knows no slow nodes, so what a load takes from a node is booked as busy time.
    StartState stateFor(const Terms& terms, LoadedNodes loaded) const {
        StartState state = startStateOf(run_, terms.states, prospects_, terms.avoided);
        state.pins = pinsThatHold(terms);
        addHolds(state);
        for (const auto& [node, load] : prospects_.loads()) {
            const bool isLeftAlone =
                loaded == LoadedNodes::AreLeftAlone && !plan_.pool.clusters[node.cluster].slurm;
            const double done = (load.drag.until - load.attemptEnds) / load.drag.factor;
            state.busyNodes.push_back(
                {node, run_.now + load.drag.until - (isLeftAlone ? 0 : done)});
        }
        return state;
    }

    Problem problemOf(const Terms& terms, StartState state) const {
        IdVector<ClusterId, int> usable;
        for (const ClusterId cluster : plan_.pool.clusters.ids()) {
            usable.add(usableNodesOf(cluster, plan_.pool, terms.avoided));
        }
        Warnings toldAtLaunch;
        Problem problem(costs_.workloadFor(run_, prospects_, terms.reaches, usable), plan_.pool,
                        std::move(state), toldAtLaunch, progress_);
        if (!problem.unknownTasks().empty()) {
            refuse(problem.unknownTasks().front(),
                   "would have no node left that it fits and that can get its files",
                   "avoid fewer nodes");
        }
        return problem;
    }

    std::optional<StartState::Pin> pinElsewhere(const Problem& problem, const Terms& terms,
                                                const AttemptFacts& attempt) const {
        const TaskId task = attempt.id.task;
        const auto placement = placementElsewhere(problem, plan_, attempt, terms.avoided);
        if (wishes_.restartsMustHelp && !placement) {
            refuse(task, "has no other node to go to", "leave it, or restart it by hand");
        }
        if (wishes_.restartsMustHelp && plan_.tasks[task].timeKnown &&
            prospects_.setbackOf(attempt.id).slowdown > 1 &&
            placement->time.end >= run_.now + prospects_.restOf(attempt)) {
            refuse(task, "would not end sooner elsewhere", "leave it, or restart it by hand");
        }
        if (!placement) {
            return std::nullopt;
        }
        return StartState::Pin{task, placement->place.cluster, placement->place.nodes.front()};
    }

    // Legs keep the models' own times, which contracts go by and which `Prospects` corrects.
    Itinerary itineraryFor(const Problem& problem) const {
        const Plan plan =
            schedule(problem, findAlgorithm(defaultAlgorithm), progress_, {.share = shareOfEffort});
        PlanOrder order = orderOf(problem, plan);
        Itinerary itinerary{.order = std::move(order.tasks),
                            .rooms = plan_.itinerary.rooms,
                            .sharedNetwork = plan_.itinerary.sharedNetwork,
                            .holds = problem.state().holds};
        std::ranges::copy(plan_.itinerary.holds, itinerary.holds.begin());
        for (const TaskId task : plan.placements.ids()) {
            const auto& [place, time] = plan.placements[task].value();
            Itinerary::Leg leg = plan_.itinerary.legs[task];
            leg.time = costs_.timeOn(place.cluster, task, plan_).value_or(leg.time);
            leg.place = place;
            leg.hazard = hazardAt(problem, task, place);
            leg.planned = time;
            leg.hold = holdFor(task, problem, {place, time});
            leg.constraints = std::move(order.constraints[task]);
            // It might stray onto a node that is to be avoided.
            leg.isDynamic = leg.isDynamic && problem.state().busyNodes.empty();
            itinerary.legs.add(std::move(leg));
        }
        return itinerary;
    }

    std::optional<Range> remainingWith(const Itinerary& itinerary, const Terms& terms) const {
        const auto rest = prospects_.restOf(itinerary, terms.states);
        if (!rest) {
            return std::nullopt;
        }
        return outlookOf(*rest, {.assumedSpread = plan_.options.assumedSpread}, {}, progress_)
            .finish;
    }

    bool hasMoved(TaskId task, const Place& to) const {
        const Place& from = plan_.itinerary.legs[task].place;
        return from.cluster != to.cluster || (!plan_.clusterOf(task).slurm && from != to);
    }

    Proposal draft(LoadedNodes loaded) const {
        const Terms terms = termsFor(loaded);
        StartState state = stateFor(terms, loaded);
        if (!wishes_.restart.empty()) {
            const Problem unpinned = problemOf(terms, state);
            for (const AttemptId id : std::set(wishes_.restart.begin(), wishes_.restart.end())) {
                if (const auto pin = pinElsewhere(unpinned, terms, *run_.history.find(id))) {
                    state.pins.push_back(*pin);
                }
            }
        }
        Proposal proposal{.plan = {RunHeading(plan_), plan_.kinds, plan_.tasks,
                                   itineraryFor(packedIfFree(problemOf(terms, std::move(state)))),
                                   plan_.revision + 1, plan_.original ? plan_.original : run_.plan},
                          .avoided = {terms.avoided.begin() + std::ssize(run_.history.avoided()),
                                      terms.avoided.end()},
                          .restarts = terms.restarts};
        for (const TaskId task : proposal.plan.itinerary.order) {
            if (terms.reaches[task] == Reach::Anywhere &&
                hasMoved(task, proposal.plan.itinerary.legs[task].place)) {
                proposal.moved.push_back(task);
            }
        }
        proposal.remaining = remainingWith(proposal.plan.itinerary, terms);
        return proposal;
    }

    // Slurm gives a job whichever node is free, so what is won by spreading its tasks anew over the
    // nodes of the plan would be won anyway.
    std::optional<double> timeOfCarryingOn() const {
        Terms terms = termsAsTheyStand();
        const auto asPlanned = remainingWith(plan_.itinerary, terms);
        if (!asPlanned) {
            return std::nullopt;
        }
        StartState state = stateFor(terms, LoadedNodes::GetTheirShare);
        state.pins.clear();
        bool slurmChooses = false;
        for (const TaskId task : terms.states.ids()) {
            terms.reaches[task] = Reach::OwnCluster;
            if (terms.states[task] == TaskState::Running ||
                terms.states[task] == TaskState::Finished) {
                continue;
            }
            const NodeRef node = plan_.itinerary.legs[task].place.firstNode();
            if (plan_.clusterOf(task).slurm) {
                slurmChooses = true;
            } else {
                state.pins.push_back({task, node.cluster, node.index});
            }
        }
        if (!slurmChooses) {
            return asPlanned->median;
        }
        const auto spread = remainingWith(itineraryFor(problemOf(terms, std::move(state))), terms);
        return std::min(asPlanned->median, spread->median);
    }

    const Run& run_;
    const RunPlan& plan_;
    const RunCosts& costs_;
    const Wishes& wishes_;
    const Progress& progress_;
    Prospects prospects_;
};

} // namespace

Proposal proposeReplan(const Run& run, const RunCosts& costs, const Wishes& wishes,
                       const Progress& progress) {
    return Replanner(run, costs, wishes, progress).best();
}

AttemptId findOpenAttempt(const Run& run, const std::string& name) {
    std::vector<std::string> open;
    for (const AttemptFacts& attempt : run.history.attempts()) {
        if (!attempt.end && open.emplace_back(run.plan->tasks[attempt.id.task].name) == name) {
            return attempt.id;
        }
    }
    throw InputError({run.folder.root.string()},
                     fmt::format("no task {} is running or queued", inQuotes(name)),
                     open.empty() ? "look at the run's status" : suggestion(name, open));
}

} // namespace forerun
