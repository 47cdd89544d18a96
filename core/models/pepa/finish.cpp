#include "core/models/pepa/finish.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/transient.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/models/pepa/simulation/simulation.h"

#include <fmt/format.h>

#include <numeric>

namespace forerun::pepa {
namespace {

Finish uncertainFinish(const Goal& goal, double chance) {
    return {.method = fmt::format("the chance of ever having {} is only {}", goal.text,
                                  formatChance(chance))};
}

Finish exactFinish(const System& system, const Goal& goal, const Progress& progress) {
    const StateSpace space = derive(system, {.mostStates = 10'000, .goal = goal}, progress);
    const Passage passage(system, space, 3e7, progress);
    if (passage.chance() < 1 - 1e-6) {
        return uncertainFinish(goal, passage.chance());
    }
    return {Distribution(passage.mean(), passage.spread()), passage.range(),
            fmt::format("a Markov chain of {}", counted(space.chain.size(), "state"))};
}

std::optional<Finish> simulatedFinish(const System& system, const Goal& goal,
                                      const Progress& progress) {
    constexpr double events = 4e6;
    constexpr std::size_t fewestRuns = 20;
    Experiment experiment{.goal = goal, .runs = 2'000, .mostEvents = events};
    experiment.runs = affordableRuns(system, experiment, events, fewestRuns, progress);
    if (experiment.runs == 0) {
        return std::nullopt;
    }
    const Samples finishes = simulate(system, experiment, progress).finishes;
    if (finishes.values().size() < experiment.runs) {
        return uncertainFinish(goal, 1.0 * finishes.values().size() / experiment.runs);
    }
    return Finish{distributionOf(finishes), finishes.range(),
                  counted(experiment.runs, "simulated run"), true};
}

Finish fluidFinish(const System& system, const Goal& goal, const Progress& progress) {
    if (goal.channel) {
        return {.method = fmt::format("{} is too rare to simulate in a moment", goal.text)};
    }
    const auto time = fluidTimeUntil(system, goal, progress);
    if (!time) {
        return {.method = fmt::format("its fluid equations never come to {}", goal.text)};
    }
    return {Distribution(*time), Distribution(*time).range(), "the fluid equations"};
}

} // namespace

Finish finishOf(const System& system, const Goal& goal, const Progress& progress) {
    std::optional<Finish> finish;
    try {
        return exactFinish(system, goal, progress);
    } catch (const TooLarge&) {
        finish.reset();
    }
    try {
        finish = simulatedFinish(system, goal, progress);
    } catch (const TooLarge&) {
        finish.reset();
    }
    return finish ? *finish : fluidFinish(system, goal, progress);
}

double Course::valueOf(const std::vector<double>& curve, double time) const {
    const double place =
        times.back() > 0 ? std::clamp(time / times.back(), 0.0, 1.0) * (curve.size() - 1) : 0;
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(curve[below], curve[std::min(below + 1, curve.size() - 1)], place - below);
}

Course courseOf(const System& system, const Goal& goal, const Progress& progress) {
    Course course{finishOf(system, goal, progress)};
    if (!course.finish.time) {
        return course;
    }
    const bool isSpread = course.finish.time->spread().has_value();
    course.times =
        evenTimes(1.05 * (isSpread ? course.finish.range->p95 : course.finish.time->mean()), 120);
    const std::size_t index = system.allSlots[goal.population.ownSlots.at(0)].population;
    Experiment experiment{.times = course.times, .runs = 400};
    experiment.runs = affordableRuns(system, experiment, 2e6, 20, progress);
    if (experiment.runs == 0) {
        for (const std::vector<double>& row : fluidOf(system, course.times, progress)) {
            course.mean.push_back(row[index]);
        }
        course.low = course.high = course.mean;
        return course;
    }
    for (const std::vector<Estimate>& row : simulate(system, experiment, progress).populations) {
        course.mean.push_back(row[index].mean);
        course.low.push_back(row[index].range.p05);
        course.high.push_back(row[index].range.p95);
    }
    return course;
}

Distribution distributionOf(const Samples& finishes) {
    const std::vector<double>& times = finishes.values();
    const double mean = std::reduce(times.begin(), times.end()) / times.size();
    double scatter = 0;
    for (const double time : times) {
        scatter += (time - mean) * (time - mean);
    }
    return times.size() < 2
               ? Distribution(mean)
               : Distribution(mean, mean > 0 ? std::sqrt(scatter / (times.size() - 1)) / mean : 0);
}

} // namespace forerun::pepa
