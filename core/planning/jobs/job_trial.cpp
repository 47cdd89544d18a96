#include "core/planning/jobs/job_trial.h"

#include "core/planning/simulator.h"
#include "core/scheduling/algorithms/algorithms.h"

#include <algorithm>

namespace forerun {
namespace {

// For each hold, in the latest play.
IdVector<HoldId, double> idleCoreSecondsOf(const Itinerary& itinerary, const Simulator& simulator) {
    IdVector<HoldId, double> lastEnds(itinerary.holds.size());
    IdVector<HoldId, double> idle(lastEnds.size());
    const auto closingOf = [&](HoldId id) {
        return simulator.openingOf(id).value() + itinerary.holds[id].time.length();
    };
    for (const TaskId task : itinerary.order) {
        if (const Itinerary::Leg& leg = itinerary.legs[task]; leg.hold) {
            const Interval time = simulator.timeOf(task);
            const double end = std::min(time.end, closingOf(*leg.hold));
            lastEnds[*leg.hold] = std::max(lastEnds[*leg.hold], end);
            idle[*leg.hold] -= std::max(0.0, end - time.start) * leg.place.totalCores();
        }
    }
    for (const HoldId id : idle.ids()) {
        const double held = lastEnds[id] - simulator.openingOf(id).value_or(0);
        idle[id] = std::max(0.0, idle[id] + (held * itinerary.holds[id].totalCores()));
    }
    return idle;
}

} // namespace

JobTrial tryJobs(Problem problem, const Sampling& sampling, const Progress& progress) {
    constexpr std::size_t tasksPlayed = 40'000;
    constexpr double secondsPerHour = 3600;
    Plan plan = scheduleHeft(problem, progress.silent());
    const Itinerary itinerary = itineraryOf(problem, plan, orderOf(problem, plan));
    JobTrial trial{.problem = std::move(problem), .plan = std::move(plan), .idleCost = 0};
    std::vector<double> finishes(sampling.samples.value_or(std::clamp<std::size_t>(
        tasksPlayed / (1 + itinerary.order.size()), rehearsalsInBatch, 400)));
    const double share = 1 / static_cast<double>(finishes.size());
    Simulator simulator(itinerary, sampling);
    for (double& finish : finishes) {
        progress.check();
        finish = simulator.play();
        trial.meanFinish += share * finish;
        const IdVector<HoldId, double> idle = idleCoreSecondsOf(itinerary, simulator);
        for (const HoldId id : idle.ids()) {
            const auto price = trial.problem.pool().clusters[itinerary.holds[id].cluster].price;
            trial.idleCoreSeconds += share * idle[id];
            trial.idleCost =
                trial.idleCost && (price || idle[id] == 0)
                    ? std::optional(*trial.idleCost +
                                    (share * idle[id] * price.value_or(0) / secondsPerHour))
                    : std::nullopt;
        }
    }
    trial.finish = rangeOf(std::move(finishes));
    return trial;
}

} // namespace forerun
