#include "core/models/pepa/exact/steady.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/balance.h"
#include "core/models/pepa/exact/stepper.h"

#include <fmt/format.h>

#include <numeric>

namespace forerun::pepa {

Measures measuresOf(const System& system, const StateSpace& space, std::span<const double> chances,
                    const Progress& progress) {
    Measures measures{std::vector<double>(system.channels.size()),
                      std::vector<double>(system.populations.size())};
    Stepper stepper(system, space.packing);
    for (std::size_t state = 0; state < chances.size(); ++state) {
        progress.check();
        if (chances[state] == 0) {
            continue;
        }
        stepper.visit(space.keyOf(state));
        for (const Stepper::Step& step : stepper.steps()) {
            measures.throughputs[step.channel] += chances[state] * step.rate;
        }
        for (const Index slot : stepper.marking().occupied) {
            measures.populations[system.allSlots[slot].population] +=
                chances[state] * stepper.marking().counts[slot];
        }
    }
    return measures;
}

Steady steadyStateOf(const StateSpace& space, const Progress& progress) {
    if (!space.deadEnds.empty()) {
        return {{}, "it comes to an end, so it has no steady state"};
    }
    const ClosedClasses closed = closedClassesOf(space.chain, progress);
    if (closed.count > 1) {
        return {{},
                fmt::format("it has no one steady state, since chance decides in which of {} sets "
                            "of states it stays",
                            closed.count)};
    }
    if (std::count(closed.holds.begin(), closed.holds.end(), true) == 1) {
        return {{closed.holds.begin(), closed.holds.end()}};
    }
    Balance balance = balanceOf(space.chain, closed.holds, progress);
    if (balance.chances.empty()) {
        return {{},
                fmt::format(
                    "the steady state did not converge: {:.1e} of the flow stays out of balance",
                    balance.residual)};
    }
    return {std::move(balance.chances)};
}

double utilisationOf(const System& system, const Population& population, double count) {
    const double capacity = system.capacityOf(population);
    return capacity > 0 ? count / capacity : 0;
}

Beginnings beginningsAfter(const System& system, const StateSpace& space, Index channel,
                           const Progress& progress) {
    const Steady steady = steadyStateOf(space, progress);
    Beginnings beginnings;
    Stepper stepper(system, space.packing);
    for (std::size_t state = 0; state < steady.chances.size(); ++state) {
        progress.check();
        stepper.visit(space.keyOf(state));
        for (std::size_t index = 0; const Stepper::Step& step : stepper.steps()) {
            const Word* key = stepper.targetOf(index++);
            if (step.channel == channel && steady.chances[state] > 0) {
                beginnings.keys.insert(beginnings.keys.end(), key, key + space.packing.words());
                beginnings.chances.push_back(steady.chances[state] * step.rate);
            }
        }
    }
    if (std::reduce(beginnings.chances.begin(), beginnings.chances.end()) == 0) {
        throw InputError(
            {system.file},
            fmt::format("a passage from {} needs that action in the long run, but {}",
                        inQuotes(system.channels[channel].action),
                        steady.whyNot.empty() ? "it does not happen then" : steady.whyNot),
            "measure from the start instead");
    }
    beginnings.chances = normalised(std::move(beginnings.chances));
    return beginnings;
}

} // namespace forerun::pepa
