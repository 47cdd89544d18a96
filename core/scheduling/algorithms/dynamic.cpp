// What an engine does with no plan. Tasks are taken in the order in which their parents end. Each
// goes to the first node that has room, whatever its speed, and holds it while its data is fetched.
#include "core/scheduling/algorithms/algorithms.h"
#include "core/scheduling/ready_tasks.h"

namespace forerun {
namespace {

class Engine {
public:
    explicit Engine(const Problem& problem)
        : problem_(problem), usage_(problem), plan_(planOf(problem, blankSketch(problem))),
          priorities_(problem.dag().taskCount(), -problem.state().now) {
        usage_.occupy(problem);
        for (const auto& [task, placement] : problem.state().started) {
            delayChildren(task);
        }
    }

    Plan run(const Progress& progress) && {
        ReadyTasks ready(problem_, {&problem_.dag()}, priorities_);
        for (std::size_t placed = 0; !ready.empty(); ++placed) {
            progress.advance(placed, problem_.openTasks().size());
            const TaskId task = ready.take();
            dispatch(task);
            delayChildren(task);
            ready.release(task);
        }
        return std::move(plan_);
    }

private:
    /// A node for as long as the task could need it, with all of its data to fetch.
    struct Claim {
        ClusterId cluster;
        Cost hold{Distribution(0)};
        Opening opening;
    };

    void delayChildren(TaskId task) {
        for (const EdgeId edge : problem_.dag().outgoing(task)) {
            double& priority = priorities_[problem_.dag().arcs()[edge].to];
            priority = std::min(priority, -plan_.placements[task]->time.end);
        }
    }

    double fetchSeconds(TaskId task, const Place& place) const {
        double longest = problem_.fetchSeconds(task, place.cluster);
        for (const EdgeId edge : problem_.dag().incoming(task)) {
            const Place& from = plan_.placements[problem_.dag().arcs()[edge].from]->place;
            longest = std::max(longest, problem_.transferSeconds(edge, from, place));
        }
        return longest;
    }

    Claim firstFree(TaskId task) const {
        const StartState::Pin* pin = problem_.pinOf(task);
        const NodeWish wish{pin != nullptr ? pin->node.value_or(noNode) : noNode};
        Claim first;
        for (const ClusterId cluster : problem_.pool().clusters.ids()) {
            if (const Cost* cost = problem_.costOn(task, cluster)) {
                Cost hold = *cost;
                hold.seconds += fetchSeconds(task, {cluster});

                const Opening opening =
                    usage_.earliest(cluster, hold, Readiness(cost->wait - priorities_[task]), wish);
                first = opening.start < first.opening.start ? Claim{cluster, hold, opening} : first;
            }
        }
        return first;
    }

    void dispatch(TaskId task) {
        const auto [cluster, hold, opening] = firstFree(task);
        const Place place{cluster, usage_.nodesOf(cluster, hold, opening), hold.cores};
        const double start = opening.start + fetchSeconds(task, place);
        // Rounding must not carry it past the room that was found.
        const double end =
            std::min(start + problem_.costOn(task, cluster)->seconds, opening.start + hold.seconds);
        for (const int node : place.nodes) {
            usage_.reserve({cluster, node}, {opening.start, end}, hold);
            if (start == end) {
                usage_.reserve({cluster, node}, {start, end}, hold);
            }
        }
        plan_.placements[task] = {place, {start, end}};
    }

    const Problem& problem_;
    PoolUsage usage_;
    Plan plan_;
    Ranks priorities_; ///< When each task's last parent ends, negated.
};

} // namespace

Plan scheduleDynamic(const Problem& problem, const Progress& progress) {
    return Engine(problem).run(progress);
}

} // namespace forerun
