#include "core/planning/deadline/sizing.h"

namespace forerun {
namespace {

double gainOfWidening(const Workload& workload, const Problem& problem, TaskId task,
                      const Place& place) {
    const Demand& narrowest = workload.demandOf(task);
    const Cluster& cluster = problem.pool().clusters[place.cluster];
    const int nodes = static_cast<int>(place.nodes.size());
    if (!narrowest.widest || narrowest.widest->nodes <= nodes) {
        return 0;
    }
    const Demand demand = workload.reshaped(narrowest, {place.cores, nodes});
    const Scope slopes =
        demand.model->sensitivities(demand.arguments, {problem.pool().machineOf(place.cluster),
                                                       nodes, place.cores, cluster.load});
    return std::max(0.0, -slopes.find(builtin::nodes).value_or(0) * nodes);
}

} // namespace

double shrinkableSeconds(const Workload& workload, const Problem& problem, const Plan& plan,
                         const PlanAnalysis& analysis) {
    const auto waitsForRoom = [&](TaskId task) {
        const auto& constraint = analysis.waitsFor[task];
        return constraint && constraint->cause != Constraint::Cause::Edge;
    };
    const std::vector<TaskId>& path = analysis.criticalPath;
    double shrinkable = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const auto& [place, time] = *plan.placements[path[index]];
        const bool isQueued =
            waitsForRoom(path[index]) || (index + 1 < path.size() && waitsForRoom(path[index + 1]));
        shrinkable +=
            isQueued ? time.length() : gainOfWidening(workload, problem, path[index], place);
    }
    return shrinkable;
}

std::optional<double> growthFor(double seconds, double shrinkable, double wanted) {
    const double room = wanted - (seconds - shrinkable);
    return room > 0 && shrinkable > 0 ? std::optional(shrinkable / room) : std::nullopt;
}

} // namespace forerun
