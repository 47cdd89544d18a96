#include "core/planning/jobs/slots.h"

#include "core/planning/jobs/demand_alone.h"

#include <algorithm>

namespace forerun {
namespace {

std::vector<const Placement*> placementsOn(ClusterId cluster, const Plan& plan, double from) {
    std::vector<const Placement*> found;
    for (const auto& placement : plan.placements) {
        if (placement->place.cluster == cluster && placement->time.start >= from) {
            found.push_back(&*placement);
        }
    }
    std::ranges::sort(found, {}, [](const Placement* one) { return one->time.start; });
    return found;
}

// All that comes before a slot may be late, so its margin grows with the time of its end.
void addSlots(const Problem& problem, ClusterId cluster, const Plan& alone, double notice,
              double stretch, IdVector<HoldId, Hold>& holds) {
    std::optional<Hold> slot;
    double lastEnd = 0;
    for (const Placement* placement : placementsOn(cluster, alone, notice)) {
        const auto& [place, time] = *placement;
        if (slot && time.start > slot->time.end) {
            holds.add(*std::exchange(slot, std::nullopt));
        }
        if (!slot) {
            slot = {Hold::Kind::Reservation,
                    cluster,
                    0,
                    1,
                    problem.pool().clusters[cluster].cores,
                    0,
                    time};
        }
        lastEnd = std::max(lastEnd, time.end);
        slot->nodes = std::max(slot->nodes, place.nodes.back() + 1);
        slot->time.end =
            slot->time.start +
            withMargin(stretch * (lastEnd - slot->time.start + ((slot->time.start - notice) / 4)));
    }
    if (slot) {
        holds.add(*slot);
    }
}

} // namespace

// What is left of a slot is given back, so a longer one costs nothing but is sooner refused.
JobTrial reserved(const Problem& problem, double notice, const Sampling& sampling,
                  const Progress& progress) {
    constexpr double worthLonger = 0.98;
    const Plan alone = planWithoutQueues(problem, notice, progress);
    std::optional<JobTrial> best;
    for (const double stretch : {1, 2, 4}) {
        IdVector<HoldId, Hold> holds = problem.state().holds;
        for (const ClusterId cluster : queuedClustersOf(problem, alone)) {
            if (std::ranges::count(problem.state().holds, cluster, &Hold::cluster) == 0) {
                addSlots(problem, cluster, alone, notice, stretch, holds);
            }
        }
        JobTrial trial = tryJobs(problem.withHolds(std::move(holds)), sampling, progress);
        if (best && trial.meanFinish >= worthLonger * best->meanFinish) {
            break;
        }
        best = std::move(trial);
    }
    return std::move(best).value();
}

} // namespace forerun
