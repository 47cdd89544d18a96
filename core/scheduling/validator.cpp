#include "core/scheduling/validator.h"

#include "core/scheduling/holds.h"

#include <fmt/format.h>

#include <set>

namespace forerun {
namespace {

bool isBefore(double a, double b) {
    return !(a >= b - (1e-9 * std::max(1.0, std::abs(b))));
}

class Validator {
public:
    Validator(const Problem& problem, const Plan& plan)
        : problem_(problem), pool_(problem.pool()), plan_(plan),
          started_(problem.dag().taskCount()) {}

    std::vector<std::string> run() && {
        if (plan_.placements.size() != problem_.dag().taskCount()) {
            return {"the plan is for another number of tasks"};
        }
        for (const auto& [task, placement] : problem_.state().started) {
            started_[task] = true;
            require(plan_.placements[task] == placement, task, "has started, but was moved");
            hold(task, placement);
        }
        for (const TaskId task : problem_.dag().tasks()) {
            if (!started_[task]) {
                checkTask(task);
            }
        }
        checkPins();
        for (auto& [node, changes] : changes_) {
            checkCapacity(node, changes);
        }
        return std::move(faults_);
    }

private:
    /// At one time, tasks leave, then those without duration come and go, then others arrive.
    enum class Phase : std::uint8_t { Leave, Visit, Arrive };
    struct Change {
        double time;
        Phase phase;
        TaskId task;
        int cores;
        double memory;
        int gpus;
    };

    bool require(bool holds, TaskId task, std::string_view fault) {
        if (!holds) {
            faults_.push_back(fmt::format("{} {}", problem_.graph().tasks[task].name, fault));
        }
        return holds;
    }

    void checkTask(TaskId task) {
        const auto& placement = plan_.placements[task];
        if (!placement) {
            const auto parentIsPlaced = [&](EdgeId edge) {
                return plan_.placements[problem_.dag().arcs()[edge].from].has_value();
            };
            require(!problem_.costs().isKnown(task) ||
                        !std::ranges::all_of(problem_.dag().incoming(task), parentIsPlaced),
                    task, "is not placed");
        } else if (checkPlace(task, *placement)) {
            checkStart(task, *placement);
            checkQueue(task, *placement);
            hold(task, *placement);
        }
    }

    bool checkPlace(TaskId task, const Placement& placement) {
        const Place& place = placement.place;
        const std::set<int> nodes(place.nodes.begin(), place.nodes.end());
        if (!require(place.cluster.index() < pool_.clusters.size() && !nodes.empty() &&
                         *nodes.begin() >= 0 &&
                         *nodes.rbegin() < pool_.clusters[place.cluster].nodes,
                     task, "is on a node that the pool lacks")) {
            return false;
        }
        const Cost* narrowest = problem_.costs().on(task, place.cluster);
        if (narrowest == nullptr) {
            return require(false, task, "is on a cluster that it cannot run on");
        }
        const Cost* chosen = problem_.costs().of(task, place);
        const Cost* cost = chosen != nullptr ? chosen : narrowest;
        require(std::cmp_equal(nodes.size(), cost->nodes) && nodes.size() == place.nodes.size(),
                task, "holds the wrong number of nodes");
        require(place.cores == cost->cores, task, "holds the wrong number of cores");
        const double end = placement.time.start + cost->seconds;
        require(!isBefore(placement.time.end, end) && !isBefore(end, placement.time.end), task,
                "does not take its predicted time");
        return true;
    }

    void checkStart(TaskId task, const Placement& placement) {
        const double start = placement.time.start;
        require(!isBefore(start, problem_.state().now), task, "starts in the past");
        if (const double fetch = problem_.fetchSeconds(task, placement.place.cluster); fetch > 0) {
            require(!isBefore(start, problem_.state().now + fetch), task,
                    "starts before its inputs have arrived");
        }
        for (const auto& [node, until] : problem_.state().busyNodes) {
            require(!holds(placement.place, node) || !isBefore(start, until), task,
                    "starts on a node that is still busy");
        }
        for (const EdgeId edge : problem_.dag().incoming(task)) {
            const auto& parent = plan_.placements[problem_.dag().arcs()[edge].from];
            require(parent &&
                        !isBefore(start, parent->time.end +
                                             pool_.transferSeconds(parent->place, placement.place,
                                                                   problem_.bytesOn(edge))),
                    task, "starts before a parent's data has arrived");
        }
    }

    void checkQueue(TaskId task, const Placement& placement) {
        const Cost* cost = problem_.costs().of(task, placement.place);
        if (cost != nullptr && cost->wait > 0 && !holdAround(problem_, placement, *cost)) {
            require(
                !isBefore(placement.time.start,
                          problem_.leavesQueue(task, *cost, dataReadyOf(problem_, plan_, task))),
                task, "starts before its job has left the queue");
        }
    }

    static bool holds(const Place& place, NodeRef node) {
        return place.cluster == node.cluster && std::ranges::count(place.nodes, node.index) > 0;
    }

    void checkPins() {
        for (const auto& [task, cluster, node, line] : problem_.state().pins) {
            if (const auto& placement = plan_.placements[task]; placement && !started_[task]) {
                const Place& place = placement->place;
                require(node ? holds(place, {cluster, *node}) : place.cluster == cluster, task,
                        "is not where it is pinned");
            }
        }
    }

    void hold(TaskId task, const Placement& placement) {
        const auto& [place, time] = placement;
        const Cost* cost = problem_.costs().of(task, place);
        const double memory = cost != nullptr ? cost->memory : 0;
        const int gpus = cost != nullptr ? cost->gpus : 0;
        for (const int node : place.nodes) {
            std::vector<Change>& changes = changes_[{place.cluster, node}];
            if (time.end > time.start) {
                changes.push_back({time.start, Phase::Arrive, task, place.cores, memory, gpus});
                changes.push_back({time.end, Phase::Leave, task, -place.cores, -memory, -gpus});
            } else {
                changes.push_back({time.start, Phase::Visit, task, place.cores, memory, gpus});
            }
        }
    }

    void checkCapacity(NodeRef node, std::vector<Change>& changes) {
        const Cluster& cluster = pool_.clusters[node.cluster];
        // Started tasks come first, so that a new one at the same time is checked against them.
        std::ranges::sort(changes, {}, [this](const Change& change) {
            return std::tuple(change.time, change.phase, !started_[change.task]);
        });
        int cores = 0;
        double memory = 0;
        int gpus = 0;
        for (const Change& change : changes) {
            // What has started is a fact, even where it overfills a node.
            if (change.phase != Phase::Leave && !started_[change.task]) {
                require(cores + change.cores <= cluster.cores, change.task, "finds too few cores");
                require(!cluster.memory || memory + change.memory <= *cluster.memory, change.task,
                        "finds too little memory");
                require(gpus + change.gpus <= cluster.gpus, change.task, "finds too few GPUs");
            }
            if (change.phase != Phase::Visit) {
                cores += change.cores;
                memory += change.memory;
                gpus += change.gpus;
            }
        }
    }

    const Problem& problem_;
    const Pool& pool_;
    const Plan& plan_;
    IdVector<TaskId, bool> started_;
    std::map<NodeRef, std::vector<Change>> changes_;
    std::vector<std::string> faults_;
};

} // namespace

std::vector<std::string> validate(const Problem& problem, const Plan& plan) {
    return Validator(problem, plan).run();
}

} // namespace forerun
