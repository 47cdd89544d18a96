// The parts of `pepa` that derive the Markov chain.
#include "app/cli/output.h"
#include "app/cli/performability/pepa_question.h"
#include "core/base/text.h"
#include "core/models/pepa/exact/deadlock.h"
#include "core/models/pepa/exact/steady.h"
#include "core/models/pepa/exact/transient.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

pepa::StateSpace derivedFor(Answer& answer, const PepaQuestion& question,
                            pepa::Exploration exploration = {}) {
    exploration.mostStates = question.options.mostStates;
    pepa::StateSpace space = pepa::derive(question.system, exploration, question.progress);
    if (answer.json.find("states") == nullptr) {
        question.warnings.insert(question.warnings.end(), space.warnings.begin(),
                                 space.warnings.end());
        answer.json.set("states", countTree(space.chain.size()))
            .set("transitions", countTree(space.chain.arcCount()));
        answer.text += fmt::format("{} and {}.\n", counted(space.chain.size(), "state"),
                                   counted(space.chain.arcCount(), "transition"));
    }
    return space;
}

Tree deadEndTree(const std::optional<pepa::DeadEnd>& end) {
    if (!end) {
        return {};
    }
    Tree trace = Tree::list();
    for (const auto& [action, state] : end->trace) {
        trace.children.push_back(
            Tree::map().set("action", Tree::text(action)).set("state", Tree::text(state)));
    }
    return Tree::map()
        .set("count", countTree(end->count))
        .set("state", Tree::text(end->state))
        .set("waiting", Tree::listOfText(end->waiting))
        .set("trace", std::move(trace));
}

std::string traceText(const PepaQuestion& question, const pepa::DeadEnd& end) {
    constexpr std::size_t mostListed = 40;
    Table table({"Action", "State"});
    table.add({"", question.system.describe(question.system.start)});
    for (std::size_t step = 0; step < end.trace.size(); ++step) {
        if (step < mostListed / 2 || step + (mostListed / 2) >= end.trace.size()) {
            table.add({end.trace[step].action, end.trace[step].state});
        } else if (step == mostListed / 2) {
            table.add({"…", counted(end.trace.size() - mostListed, "more step")});
        }
    }
    return table.text();
}

void addDeadEnds(Answer& answer, const PepaQuestion& question, const pepa::StateSpace& space) {
    if (std::ranges::count(answer.json.children, "deadlock", &Tree::key) > 0) {
        return;
    }
    const auto [deadlock, intended] = pepa::deadEndsOf(question.system, space, question.progress);
    answer.json.set("deadlock", deadEndTree(deadlock)).set("stop", deadEndTree(intended));
    if (intended) {
        answer.text +=
            fmt::format("It stops as intended in {}, at the soonest after {}: {}.\n",
                        counted(intended->count, "state"), counted(intended->trace.size(), "step"),
                        printable(intended->state));
    }
    if (!deadlock) {
        answer.text += "There is no deadlock.\n";
        return;
    }
    answer.text +=
        fmt::format("It can deadlock, in {}. In the nearest these wait: {}.\n\n{}",
                    counted(deadlock->count, "state"), printable(join(deadlock->waiting, ", ")),
                    traceText(question, *deadlock));
    answer.status = 1;
}

void addMeasures(Answer& answer, const PepaQuestion& question, const pepa::Measures& measures) {
    const pepa::System& system = question.system;
    Table actions({"Action", ">Throughput"});
    Tree throughputs = Tree::map();
    for (std::size_t index = 0; const pepa::Channel& channel : system.channels) {
        actions.add({channel.action, fmt::format("{:.6g}", measures.throughputs[index])});
        throughputs.set(channel.action, Tree::number(measures.throughputs[index++]));
    }
    Table states({"State", ">Mean count", ">Utilisation"});
    Tree counts = Tree::map();
    Tree shares = Tree::map();
    for (const std::size_t index : question.shown()) {
        const pepa::Population& population = system.populations[index];
        const double share = pepa::utilisationOf(system, population, measures.populations[index]);
        states.add({population.name, fmt::format("{:.6g}", measures.populations[index]),
                    formatPercent(share)});
        counts.set(population.name, Tree::number(measures.populations[index]));
        shares.set(population.name, Tree::number(share));
    }
    answer.text += '\n' + actions.text() + '\n' + states.text();
    answer.json.set("throughput", std::move(throughputs))
        .set("mean_populations", std::move(counts))
        .set("utilisation", std::move(shares));
}

} // namespace

void addStates(Answer& answer, const PepaQuestion& question) {
    addDeadEnds(answer, question, derivedFor(answer, question));
}

void addSteadyState(Answer& answer, const PepaQuestion& question) {
    const pepa::StateSpace space = derivedFor(answer, question);
    addDeadEnds(answer, question, space);
    const pepa::Steady steady = pepa::steadyStateOf(space, question.progress);
    if (!steady.chances.empty()) {
        addMeasures(answer, question,
                    pepa::measuresOf(question.system, space, steady.chances, question.progress));
        return;
    }
    answer.json.set("throughput", {}).set("mean_populations", {}).set("utilisation", {});
    question.warnings.push_back(
        {Severity::Error,
         {question.options.file},
         steady.whyNot,
         "ask how it goes over time, with --transient, --passage or --simulate"});
    answer.status = 1;
}

void addTransient(Answer& answer, const PepaQuestion& question) {
    const std::vector<double> times = question.times();
    const pepa::StateSpace space = derivedFor(answer, question);
    answer.text += "The exact mean populations:\n\n";
    addPopulations(answer, question, times,
                   inAskedOrder(times,
                                [&](const std::vector<double>& ascending) {
                                    return pepa::transientOf(question.system, space, ascending,
                                                             question.progress);
                                }),
                   freeKey(answer, "populations", "exact_populations"));
}

void addPassage(Answer& answer, const PepaQuestion& question) {
    const pepa::System& system = question.system;
    pepa::Exploration exploration{.goal = question.requiredGoal()};
    if (const std::string& from = question.options.from; !from.empty()) {
        const pepa::Index channel = pepa::channelOf(system, from);
        exploration.beginnings =
            pepa::beginningsAfter(system, derivedFor(answer, question), channel, question.progress);
    }
    const pepa::Passage passage(system, derivedFor(answer, question, exploration),
                                pepa::usualWorkLimit, question.progress);
    const std::string goal = printable(exploration.goal->text);
    Tree json = Tree::map();
    json.set("until", Tree::text(exploration.goal->text))
        .set("chance", Tree::number(passage.chance()));
    if (passage.chance() == 0) {
        answer.text += fmt::format("It never comes to {}.\n", goal);
        answer.json.set("passage", json.set("mean", {}).set("time", {}));
        answer.status = 1;
        return;
    }
    const Range range = passage.range();
    answer.text +=
        fmt::format("From {} until {} it takes {}.\n",
                    question.options.from.empty() ? "the start" : printable(question.options.from),
                    goal, question.rangeText(passage.mean(), range));
    if (passage.chance() < 1 - 1e-9) {
        answer.text += fmt::format("That is if it gets there, which has a chance of {:.6g}.\n",
                                   passage.chance());
    }
    json.set("mean", Tree::number(passage.mean())).set("time", rangeTree(range, defaultSpread));
    if (!question.options.times.empty()) {
        Table table({"Time", ">Chance by then"});
        std::vector<double> chances;
        for (const double time : question.times()) {
            table.add({question.timeText(time),
                       fmt::format("{:.6f}", chances.emplace_back(passage.chanceBy(time)))});
        }
        answer.text += '\n' + table.text();
        json.set("times", Tree::listOfNumbers(question.times()))
            .set("chances", Tree::listOfNumbers(chances));
    }
    answer.json.set("passage", std::move(json));
}

} // namespace forerun::cli
